package playing

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/client"
	"sanqi/app/internal/games/junqi/look"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

var (
	guessedMarker = board.Marker{Class: "guessed"}
	provedMarker  = board.Marker{Class: "proved"}
)

// Guesses holds what a player takes hidden pieces for. They go by the point on
// which each piece began, so a guess follows its piece, through undo too.
type Guesses map[game.Point]junqi.Kind

// seatNames returns the names under which each seat's guesses are stored.
func (d *Display) seatNames() (names []string) {
	for _, colour := range d.View.Seats() {
		names = append(names, colour.String())
	}
	return names
}

// parseGuesses reads what Guesses.String wrote, and skips what it cannot.
func parseGuesses(text string) Guesses {
	guesses := Guesses{}
	for word := range strings.FieldsSeq(text) {
		name, code, _ := strings.Cut(word, "=")
		origin, isPoint := game.ParsePoint(name)
		if kind, isKind := junqi.ParseKind(code); isPoint && isKind {
			guesses[origin] = kind
		}
	}
	return guesses
}

// String returns words such as "a7=1 b11=M".
func (g Guesses) String() string {
	var words []string
	for origin, kind := range g {
		words = append(words, origin.String()+"="+kind.String())
	}
	slices.Sort(words)
	return strings.Join(words, " ")
}

func isHidden(p junqi.Piece) bool { return p.Stands && !p.Shown && !p.FaceDown }

func (d *Display) guessable(p junqi.Piece) bool { return d.guesses != nil && isHidden(p) }

// annotate writes on each hidden piece the guess, and the proof if it is news.
func (d *Display) annotate(l i18n.Lang, v *board.View) {
	for _, p := range d.View.Pieces {
		if isHidden(p) {
			d.annotatePiece(l, v, p)
		}
	}
}

func (d *Display) annotatePiece(l i18n.Lang, v *board.View, p junqi.Piece) {
	at := p.At
	if kind, ok := d.guesses[p.Origin]; ok {
		v.SetLabel(at, kind.String()+"?")
		if look.IsChinese(l) {
			v.SetLabel(at, look.PieceName(l, kind)+"?")
			v.Mark(board.Marker{Class: look.NamedClass(kind)}, "", at)
		}
		v.Mark(guessedMarker, l.T("playing.guessed", look.PieceName(l, kind)), at)
	}
	if d.Proofs && d.provesNews(p) {
		v.SetBadge(at, shortKinds(l, p.Kinds))
		v.Mark(provedMarker, l.T("playing.proved", longKinds(l, p.Kinds)), at)
	}
}

// provesNews reports whether a piece is known to lack a rank that its army's other
// hidden pieces may still have. To mark the rest would only clutter the board.
func (d *Display) provesNews(p junqi.Piece) bool {
	const ranks = junqi.KindSet(1)<<junqi.Mine - 1
	_, certain := p.Kinds.Single()
	return certain || slices.ContainsFunc(d.View.Pieces, func(other junqi.Piece) bool {
		_, known := other.Kinds.Single()
		return isHidden(other) && other.Colour == p.Colour && !known && other.Kinds&ranks&^p.Kinds != 0
	})
}

// nameKinds names a set of kinds, with a run of three or more ranks by its ends.
func nameKinds(kinds junqi.KindSet, name func(junqi.Kind) string, run func(first, last string) string) []string {
	var words []string
	for first := junqi.Marshal; first < junqi.Kinds; first++ {
		if !kinds.Has(first) {
			continue
		}
		last := first
		for last < junqi.Engineer && kinds.Has(last+1) {
			last++
		}
		if last < first+2 {
			words = append(words, name(first))
		} else {
			words, first = append(words, run(name(first), name(last))), last
		}
	}
	return words
}

// shortKinds fits on a piece: "1–4/M", or "司–旅/雷".
func shortKinds(l i18n.Lang, kinds junqi.KindSet) string {
	name := func(k junqi.Kind) string { return l.T("initial." + k.String()) }
	return strings.Join(nameKinds(kinds, name, func(first, last string) string { return first + "–" + last }), "/")
}

func longKinds(l i18n.Lang, kinds junqi.KindSet) string {
	name := func(k junqi.Kind) string { return look.PieceName(l, k) }
	return strings.Join(nameKinds(kinds, name, func(first, last string) string { return l.T("playing.run", first, last) }), l.T("playing.comma"))
}

// guessDialog asks, while the selection is on a hidden piece, what the player takes
// it for, and may show the chance of each kind.
func (sel *Selection) guessDialog(l i18n.Lang, d *Display, c *client.Client) app.UI {
	piece, _ := d.View.At(sel.held)
	save := func() { c.SetGuesses(d.seatNames(), d.guesses.String()) }
	closeDialog := func(app.Context) { sel.Release() }
	content := func() []app.UI {
		guess, guessed := d.guesses[piece.Origin]
		odds := sel.oddsOf(piece, d, c)
		var choices []app.UI
		for kind := range junqi.Kinds {
			choice := &ui.Choice{
				Hook: "guess", Value: kind.String(), Class: "kind-choice", Chosen: guessed && guess == kind,
				Picture: look.Tile(l, kind, piece.Colour), Label: look.KindLabel(l, kind), Spoken: look.KindSpoken(l, kind, look.KindLabel(l, kind)),
				OnChoose: func(ctx app.Context) {
					d.guesses[piece.Origin] = kind
					save()
					closeDialog(ctx)
				},
			}
			if (d.Proofs || odds.known) && !piece.Kinds.Has(kind) {
				choice.Class += " ruled-out"
			}
			odds.writeOn(l, choice, kind)
			choices = append(choices, choice)
		}
		return []app.UI{
			ui.When(d.Proofs, func() app.UI {
				return app.P().DataSet("proof", true).Text(l.T("playing.can-be", longKinds(l, piece.Kinds)))
			}),
			ui.When(c.MayBeAdvised(), func() app.UI { return sel.oddsLine(l, odds, c) }),
			ui.Group(l.T("playing.guess", sel.held), choices...).Class("kinds"),
			&ui.Button{Label: l.T("playing.no-guess"), Icon: ui.IconEraser, Action: "no-guess", Disabled: !guessed, OnClick: func(ctx app.Context) {
				delete(d.guesses, piece.Origin)
				save()
				closeDialog(ctx)
			}},
		}
	}
	return ui.When(sel.guessing && d.guessable(piece), func() app.UI {
		return &ui.Dialog{L: l, Title: l.T("playing.guess", sel.held), OnClose: closeDialog, Content: content}
	})
}
