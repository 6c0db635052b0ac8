package verdict

import (
	"sanqi/app/i18n"
	"sanqi/app/internal/look"
	"sanqi/rules/gomoku"
)

// Gomoku judges who is about to win a Gomoku board.
func Gomoku(l i18n.Lang, b *gomoku.Board) Verdict {
	danger := b.Danger()
	v := Verdict{View: look.Gomoku(l, b), Answer: danger.String()}
	if warning := danger.Warning(); warning != nil {
		v.Warning = l.Explain(warning)
	}
	for _, four := range danger.Fours {
		v.View.Mark("four", l.T("board.live-four"), four.Points[:]...)
		v.View.Mark("open-end", l.T("board.open-end"), four.Ends...)
		v.View.Stroke("win", four.Points[:]...)
	}
	if len(danger.Fours) == 0 {
		v.Sentence, v.Detail = l.T("verdict.safe"), l.T("verdict.no-four")
		return v
	}
	four := danger.Fours[0]
	first := four.Points[0]
	v.View.Mark("answer", l.T("board.first-stone"), first)
	v.Sentence, v.Decisive = l.T("verdict.danger", look.Colour(l, four.Stone)), true
	v.Detail = l.T("verdict.four", look.Span(four.Points[:]), look.Names(four.Ends, l.T("ui.and")), b.Size()-first.Row, first.Col+1)
	if others := len(danger.Fours) - 1; others > 0 {
		v.Detail += " " + l.T("verdict.more-fours", others)
	}
	return v
}
