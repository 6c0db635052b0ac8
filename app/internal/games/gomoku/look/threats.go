package look

import (
	"slices"

	"sanqi/app/i18n"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// The markers of a Gomoku board.
var (
	Answer   = board.Marker{Class: "answer"}
	Block    = board.Marker{Class: "block"}
	LiveFour = board.Marker{Class: "four"}
	OpenEnd  = board.Marker{Class: "open-end"}
)

var (
	forbiddenMarker = board.Marker{Class: "forbidden"}
	foulLine        = board.StrokeStyle{Class: "foul"}
)

// StrokeThreat draws a line through the stones of a threat.
func StrokeThreat(v *board.View, t gomoku.Threat) {
	v.Stroke(threatLine(t), t.Stones[0], t.Stones[len(t.Stones)-1])
}

func threatLine(t gomoku.Threat) board.StrokeStyle {
	return board.StrokeStyle{Class: "threat " + t.Kind.String()}
}

// DrawThreats draws both sides' threats and the points that the side to move must
// block, and returns a line of text for each. Where the block is forbidden, it says
// that instead. The kinds differ in pattern as well as in colour.
func DrawThreats(l i18n.Lang, v *board.View, state gomoku.State) (lines []ThreatLine) {
	b := state.Board()
	threats := b.Threats(state.Rule())
	for _, t := range threats {
		name := l.T("threat." + t.Kind.String())
		if t.Kind == gomoku.Five && len(t.Stones) > 5 {
			name = l.T("threat.overline", len(t.Stones))
		}
		v.Mark(board.Marker{}, name, t.Stones...)
		StrokeThreat(v, t)
		lines = append(lines, ThreatLine{sample(threatLine(t).Class, "M.3 .5h1.4"), l.T("threat.line", Colour(l, t.Stone), name, board.Span(t.Stones))})
	}
	mover, blocks := Figure(l, state.Turn()).Name, gomoku.MustBlock(threats, state.Turn())
	barred := slices.DeleteFunc(slices.Clone(blocks), func(p game.Point) bool {
		_, forbidden := FoulAt(state, p)
		return !forbidden
	})
	cross := sample("barred", "M.75 .25l.5 .5m0-.5l-.5 .5")
	switch {
	case len(barred) > 0:
		lines = append(lines, ThreatLine{cross, l.T("threat.cannot-block", len(barred), mover, board.Names(barred, l.T("ui.comma")))})
	case len(blocks) > 0:
		v.Mark(Block, l.T("board.block"), blocks...)
		lines = append(lines, ThreatLine{sample(Block.Class, "M1 .2l.3 .3l-.3 .3l-.3-.3z"), l.T("threat.block", mover, board.Names(blocks, l.T("ui.comma")))})
	case len(threats) > 0 && !slices.ContainsFunc(threats, func(t gomoku.Threat) bool { return t.Kind != gomoku.OpenThree || t.Stone.Side() == state.Turn() }):
		lines = append(lines, ThreatLine{cross, l.T("threat.no-block", mover)}) // only threes of the other side, and no point to meet them
	}
	return lines
}

// A ThreatLine is one entry of the key to the threats on a board.
type ThreatLine struct {
	Sample string // the markup of its mark, as the board draws it
	Text   string
}

func sample(class, path string) string {
	return `<svg class="sample" viewBox="0 0 2 1" aria-hidden="true"><path class="` + class + `" d="` + path + `"/></svg>`
}

// DrawFoul draws the rows that make p forbidden in a game, and returns the reason.
// It returns "" if the side to move is free to play there.
func DrawFoul(l i18n.Lang, v *board.View, state gomoku.State, p game.Point) string {
	foul, forbidden := FoulAt(state, p)
	if !forbidden {
		return ""
	}
	for _, row := range foul.Rows {
		v.Stroke(foulLine, row[0], row[len(row)-1])
	}
	v.Refusal = l.Explain(foul.Diagnostic())
	return v.Refusal
}

// FoulAt reports whether the side to move is forbidden to play p, and why.
func FoulAt(state gomoku.State, p game.Point) (gomoku.Foul, bool) {
	if !restricted(state) {
		return gomoku.Foul{}, false
	}
	b := state.Board()
	return b.Forbidden(p)
}

// restricted reports whether the side to move can have forbidden points.
func restricted(state gomoku.State) bool {
	return state.Rule() == gomoku.Renju && state.Turn() == game.First
}
