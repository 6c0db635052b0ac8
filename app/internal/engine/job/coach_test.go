package job

import (
	"reflect"
	"testing"
)

func TestAFailedReplyHasNoFindings(t *testing.T) {
	if _, err := ParseFindings(Reply{Failed, "why"}); err == nil || err.Error() != "worker.failed" {
		t.Errorf("got %v", err)
	}
}

func FuzzParseFindings(f *testing.F) {
	for _, seed := range []string{"12\n620 0 h8 i9\n0 -4 a1 b2 c3 d4", "100\n500 0", "", "3\n1"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		found, err := ParseFindings(Reply{Done, text})
		if err != nil {
			return
		}
		if again, err := ParseFindings(Reply{Done, found.String()}); err != nil || !reflect.DeepEqual(again, found) {
			t.Errorf("%+v came back as %+v, %v", found, again, err)
		}
	})
}
