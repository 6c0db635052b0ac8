package look

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"sanqi/app/i18n"
	"sanqi/app/internal/page"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/record"
)

// dueStep returns what the opening rule asks for now, if anything.
func dueStep(state gomoku.State) (gomoku.Step, bool) {
	if steps := state.Steps(); len(steps) > 0 {
		return steps[0], true
	}
	return gomoku.Step{}, false
}

// MoveAt returns the move that picking a point makes, or "" while a button is due.
func MoveAt(state gomoku.State, p game.Point) string {
	switch due, _ := dueStep(state); due.Kind {
	case gomoku.Offer:
		return gomoku.Offering(p)
	case gomoku.Choose, gomoku.Declare:
		return ""
	}
	return p.String()
}

// Typed returns the move that a word stands for. Under an opening rule a choice
// is typed without its first word, as "swap", "3" or "h9", and an offer is also kept by its letter.
func Typed(state gomoku.State, word string) string {
	for i, offer := range state.Offers() {
		if strings.EqualFold(word, OfferLetter(i)) {
			word = offer.String()
		}
	}
	if due, _ := dueStep(state); due.Kind != gomoku.Place && due.Kind != gomoku.Keep && word != "" && !game.IsChoice(word) {
		return game.Choice + word
	}
	return word
}

// CutTyped returns the first move of a text of several, and the rest. The move is "" at the end of the text.
func CutTyped(state gomoku.State, text string) (move, rest string) {
	if due, _ := dueStep(state); due.Kind != gomoku.Choose && due.Kind != gomoku.Declare {
		move, rest = record.CutMove(text)
		return Typed(state, move), rest
	}
	isGap := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) && r != '-' }
	move = strings.TrimLeftFunc(text, isGap)
	if end := strings.IndexFunc(move, isGap); end >= 0 {
		move, rest = move[:end], move[end:]
	}
	return Typed(state, move), rest
}

// OfferLetter names one of the fifth moves on offer, counted from 0. A number would pass for a move's, or for a chance.
func OfferLetter(i int) string { return string(rune('A' + i)) }

// drawStep darkens where the next stone may not go, and shows the fifth moves on offer.
func drawStep(l i18n.Lang, v *board.View, state gomoku.State) {
	for i, p := range state.Offers() {
		v.Ghosts = append(v.Ghosts, board.Ghost{Point: p, Side: game.First, Text: OfferLetter(i), Spoken: l.T("step.offered", OfferLetter(i))})
	}
	due, _ := dueStep(state)
	side := max(due.Within, due.Outside)
	if side == 0 {
		return
	}
	square := fmt.Sprintf("M%d %dh%[3]dv%[3]dh-%[3]dz", v.Cols/2-side/2, (v.Rows-1)/2-side/2, side) // in the units of the backdrop
	barred := square
	if due.Within > 0 {
		barred += fmt.Sprintf("M0 0h%[1]dv%[1]dH0z", v.Cols)
	}
	v.Backdrop += fmt.Sprintf(`<path class="zone" fill="#2b2b33" fill-opacity=".3" fill-rule="evenodd" d="%s"/>`, barred) +
		fmt.Sprintf(`<path fill="none" stroke="#0b4f9e" stroke-width=".06" d="%s"/>`, square)
}

// Task says what the opening rule asks of the player who is to act, after what has just
// been decided. It returns "" once the opening is over.
func Task(l i18n.Lang, at game.Position) string {
	state := State(at)
	due, ok := dueStep(state)
	if !ok || at.Declared() {
		return ""
	}
	var sentences []string
	if at.Move() == gomoku.SwapColours {
		sentences = append(sentences, l.T("step.swapped"))
	} else if name := OpeningName(l, at); name != "" && at.Number() == 3 {
		sentences = append(sentences, l.T("step.named", name))
	}
	return strings.Join(append(sentences, taskOf(l, state, due, at.Number()+1)), l.T("ui.space"))
}

// taskOf is given the number of the next stone.
func taskOf(l i18n.Lang, state gomoku.State, due gomoku.Step, number int) string {
	stone := l.T("step.stone." + gomoku.StoneOf(state.Turn()).String())
	fifths := slices.IndexFunc(state.Steps(), func(s gomoku.Step) bool { return s.Kind == gomoku.Offer && s.Count > 0 })
	switch {
	case due.Kind == gomoku.Choose && due.Option != "":
		return l.T("step.choose-or." + strings.TrimPrefix(due.Option, game.Choice))
	case due.Kind == gomoku.Choose && fifths >= 0:
		return l.T("step.choose-before", state.Steps()[fifths].Count)
	case due.Kind == gomoku.Choose && hasDeclaredOne(state):
		return l.T("step.choose-before", 1)
	case due.Kind == gomoku.Choose:
		return l.T("step.choose")
	case due.Kind == gomoku.Declare:
		return l.T("step.declare", due.Count)
	case due.Kind == gomoku.Offer:
		return l.T("step.offer", len(state.Offers())+1, due.Count)
	case due.Kind == gomoku.Keep:
		return l.T("step.keep")
	case due.Within == 1:
		return l.T("step.centre")
	case due.Within > 1:
		return l.T("step.within", number, stone, due.Within)
	case due.Outside > 0:
		return l.T("step.outside", number, stone, due.Outside)
	}
	return l.T("step.anywhere", number, stone)
}

func hasDeclaredOne(state gomoku.State) bool {
	return slices.Contains(state.OpeningMoves(), gomoku.Declaration(1))
}

// Choices returns the buttons of the step that is due.
func Choices(l i18n.Lang, state gomoku.State) (choices []page.Choice) {
	due, _ := dueStep(state)
	if due.Kind != gomoku.Choose && due.Kind != gomoku.Declare {
		return nil
	}
	for _, move := range state.Moves() {
		label := strings.TrimPrefix(move, game.Choice)
		switch move {
		case gomoku.Stay:
			label = l.T("step.stay", Figure(l, due.By).Name)
		case gomoku.SwapColours:
			label = l.T("step.swap", Figure(l, due.By.Other()).Name)
		case due.Option:
			label = Move(l, move)
		}
		choices = append(choices, page.Choice{Move: move, Label: label})
	}
	return choices
}

// choiceName names a move that is a game.Choice.
func choiceName(l i18n.Lang, move string) string {
	word := strings.TrimPrefix(move, game.Choice)
	if count, err := strconv.Atoi(word); err == nil {
		return l.T("step.declared", count)
	}
	if slices.Contains([]string{gomoku.Stay, gomoku.SwapColours, gomoku.AddTwo, gomoku.OfferTen}, move) {
		return l.T("choice." + word)
	}
	return l.T("step.offering", word)
}

// Player names a seat's person where the colours may be swapped.
func Player(l i18n.Lang, view game.View, seat game.Seat) string {
	if !view.(gomoku.State).Opening().Swaps() {
		return ""
	}
	return l.T("step.player", int(seat)+1)
}
