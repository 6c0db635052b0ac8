package generate_test

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"testing"

	"sanqi/rules/judge"
	"sanqi/rules/judge/internal/judgetest"
)

func TestGeneratedInputIsValidAndSeeded(t *testing.T) {
	for _, game := range judge.Games() {
		text := judgetest.Generated(t, game, 500, 7)
		b := judge.Read(game, text, nil)
		if b.Len() != 500 || len(b.Notes()) > 0 {
			t.Errorf("%s: %d cases, %s", game, b.Len(), judgetest.Notes(b))
		}
		if text != judgetest.Generated(t, game, 500, 7) || text == judgetest.Generated(t, game, 500, 8) {
			t.Errorf("%s does not follow its seed", game)
		}
		if !strings.HasPrefix(judgetest.Output(b), judgetest.Output(judge.Read(game, judgetest.Generated(t, game, 31, 7), nil))) {
			t.Errorf("%s: a longer input does not begin with the shorter", game)
		}
		if len(text)*judge.MaxCases(game)/500 > judge.MaxInput {
			t.Errorf("%s: the most cases would not fit", game)
		}
		for _, n := range []int{-1, 0, judge.MaxCases(game) + 1} {
			if _, err := judge.Generate(game, n, 1, nil); err == nil {
				t.Errorf("%s: %d cases were made", game, n)
			}
		}
	}
}

// People pass on a seed in place of a file, so it must keep giving that file.
func TestASeedKeepsItsInput(t *testing.T) {
	for game, want := range map[judge.Game]string{
		judge.Tomek:  "6aecac48ddc82759",
		judge.Gomoku: "0fd7ed05ce63d1cc",
		judge.Junqi:  "6cd8b1ac5c172989",
	} {
		sum := sha256.Sum256([]byte(judgetest.Generated(t, game, 200, 7)))
		if got := hex.EncodeToString(sum[:8]); got != want {
			t.Errorf("%s: the input's SHA-256 begins with %s, want %s", game, got, want)
		}
	}
}
