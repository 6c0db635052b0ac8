package input_test

import (
	"strings"
	"testing"

	"sanqi/rules/judge"
	"sanqi/rules/judge/internal/judgetest"
)

func TestReadingStopsInATextThatIsNoInput(t *testing.T) {
	b := judge.Read(judge.Junqi, "1 2\n"+strings.Repeat("0\n", 110_000)+"2 1", nil)
	if notes := judgetest.Notes(b); b.Len() != 100_002 || b.Answer(0) != "1" || !strings.HasPrefix(notes, "E 2:1: bad-piece 0; E 2:1: gave-up 100003;") {
		t.Errorf("%d cases, with %.80s", b.Len(), notes)
	}
}

func TestALongInputMayHaveManyFaultsAndItsOutput(t *testing.T) {
	const rounds = 101_000
	text := strings.Repeat("1 2\n1 2\n0\n", rounds) + "Output\n" + strings.Repeat("1\n", 2*rounds)
	if b := judge.Read(judge.Junqi, text, nil); b.Len() != 3*rounds || b.Count(judge.Error) != rounds {
		t.Errorf("%d cases, with %d errors", b.Len(), b.Count(judge.Error))
	}
}
