package job

import "testing"

func FuzzMessages(f *testing.F) {
	f.Add("gomoku-move\trenju\t3\t42\t0\t\tx./.. o")
	f.Add("gomoku-move\trenju\t7/250\t42\t4\t1 2\t15")
	f.Add("@3 =h8")
	f.Add("=h8")
	f.Add("")
	f.Fuzz(func(t *testing.T, message string) {
		if r, err := ParseRequest(message); err == nil {
			if again, err := ParseRequest(r.String()); again != r || err != nil {
				t.Errorf("%+v came back as %+v, %v", r, again, err)
			}
		}
		if forward, ok := ParseForward(message); ok {
			if again, ok := ParseForward(forward.String()); again != forward || !ok {
				t.Errorf("%+v came back as %+v", forward, again)
			}
		}
		if r := ParseReply(message); r.String() != message && r != (Reply{Failed, message}) {
			t.Errorf("%q was read as %+v", message, r)
		}
	})
}
