package analysis

import (
	"cmp"

	"sanqi/app/internal/games/gomoku/explore"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// drawNext puts each move that follows on the board, with its label. Where the engine
// has written on a point, the label stands beside that.
func (s *Screen) drawNext(v *board.View) {
	now := s.c.study.Current()
	for i, next := range now.Next() {
		p, ok := game.ParsePoint(next.Move())
		if !ok || !v.Contains(p) || v.Piece(p).Code != gomoku.Empty.String() {
			continue
		}
		class, spoken := "next next-"+gomoku.StoneOf(s.c.state().Turn()).String(), s.L.T("tree-view.variation")
		if i == 0 {
			class, spoken = class+" next-main", s.L.T("tree-view.next")
		}
		v.Mark(board.Marker{Class: class}, spoken, p)
		label := cmp.Or(explore.LabelAt(now, p), explore.MoveLabel(next))
		if written := v.Labels[p].Text; written == "" && label != "" {
			v.SetLabel(p, firstRunes(label, 4))
		} else if written != label {
			v.SetBadge(p, firstRunes(label, 2))
		}
	}
}
