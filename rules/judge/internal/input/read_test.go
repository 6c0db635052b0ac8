package input_test

import (
	"strings"
	"testing"

	"sanqi/rules/judge"
	"sanqi/rules/judge/internal/input"
	"sanqi/rules/judge/internal/judgetest"
)

func TestAnotherGamesInput(t *testing.T) {
	inputs := map[judge.Game][]string{
		judge.Tomek:  {"1\n" + judgetest.XWon, "Input\n12\n" + strings.Repeat(judgetest.Drawn, 12)},
		judge.Gomoku: {judgetest.Four, "```\n" + judgetest.Squeeze(judgetest.Four) + "\n```"},
		judge.Junqi:  {"1 2\nB F\n", "司令 军长"},
	}
	for own, texts := range inputs {
		for _, text := range texts {
			for _, game := range judge.Games() {
				b := judge.Read(game, text, nil)
				other, ok := b.OtherGame()
				if ok != (game != own) || ok && (other != own || b.Len() != 0 || b.Count(judge.Error) != 1) {
					t.Errorf("%s input read as %s: %q, %s", own, game, other, judgetest.Notes(b))
				}
			}
		}
	}
}

func TestNotesAreCapped(t *testing.T) {
	b := judge.Read(judge.Junqi, strings.Repeat("x\n", 5000), nil)
	if len(b.Notes()) != input.MaxNotes || b.Count(judge.Error) != 5000 {
		t.Errorf("%d notes kept of %d", len(b.Notes()), b.Count(judge.Error))
	}
	if note := b.Case(4999).Note; note.Message.Line != 5000 || note.Offset != 9998 || note.Case != 5000 {
		t.Errorf("the last case has the note %+v", note)
	}
}
