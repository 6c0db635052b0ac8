package junqi_test

import (
	"strings"
	"testing"

	"sanqi/rules/judge"
	"sanqi/rules/judge/internal/judgetest"
)

func TestALongInputHasEveryPair(t *testing.T) {
	pairs := map[string]bool{}
	for line := range strings.Lines(judgetest.Generated(t, judge.Junqi, 420, 1)) {
		pairs[line] = true
	}
	if len(pairs) != 144 {
		t.Errorf("%d pairs", len(pairs))
	}
}
