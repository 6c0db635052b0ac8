package coach

import (
	"slices"

	"sanqi/rules/game"
)

// deepLooks bounds the time of a review, however many moves seem bad.
const deepLooks = 12

// A Review is what the engine found in a game.
type Review struct {
	// Values holds the value of each position: the start, and the one after each move.
	Values []Value
	// Rescues holds an entry for each move, or is nil if the Reviewer has no Rescue. Where
	// the entry has a Line, the move allowed a plain loss, and that line holds it off.
	Rescues []Value
}

// An Asker gets Reviewer.Answer for each of some questions.
type Asker func([]Question) ([][]Value, error)

// Review goes over a game, in rounds of questions.
//
// It asks the oracle only for the best move that was not played, and settles the values from the end,
// so that what the game itself showed is known at every earlier move. Then it takes a deep look at the
// moves that seem worst, and checks each better move that a note would show.
func (r Reviewer) Review(g Game, ask Asker) (Review, error) {
	a := reviewInProgress{Reviewer: r, Game: g, known: make([]knowledge, len(g.states)), deepLeft: deepLooks}
	a.found.Values = make([]Value, len(g.states))
	var questions []Question
	for i := range g.states {
		questions = append(questions, Question{Search: glance, At: i})
	}
	for ; len(questions) > 0; questions = a.doubts() {
		answers, err := ask(questions)
		if err != nil {
			return Review{}, err
		}
		for i, q := range questions {
			a.known[q.At].take(q.Search, answers[i])
		}
		a.settle()
	}
	if err := a.findRescues(ask); err != nil {
		return Review{}, err
	}
	err := a.completeLines(ask)
	return a.found, err
}

type reviewInProgress struct {
	Reviewer
	Game
	known    []knowledge // of each position
	deepLeft int
	found    Review
}

// knowledge is what the searches have said of one position.
type knowledge struct {
	other         Value // the best move that was not played
	proof         Value // what Prove has shown
	deep, checked bool
}

func (k *knowledge) take(search Search, answer []Value) {
	k.other = answer[0]
	if search == check {
		k.checked = true
		return
	}
	k.deep, k.checked = search == deepLook, false
	if answer[1].WinIn > 0 {
		k.proof = answer[1]
	}
}

// settle works out the value of each position from what is known of it and of the next.
func (a *reviewInProgress) settle() {
	values := a.found.Values
	for i, k := range slices.Backward(a.known) {
		v, move := k.other, a.moveAt(i)
		if move != "" {
			if k.proof.Move() == move && len(k.proof.Line) > 1 && values[i+1].WinIn == 0 {
				values[i+1] = Value{WinIn: 1 - k.proof.WinIn, Line: k.proof.Line[1:]}
			}
			if played := a.played(i); len(v.Line) == 0 || !v.Better(played) {
				v = played
			}
		}
		if k.proof.WinIn > 0 && v.WinIn <= 0 {
			v = k.proof
		}
		values[i] = v
	}
}

// played returns the value of the move that was made in a position.
func (a *reviewInProgress) played(i int) Value { return a.found.Values[i+1].Before(a.moves[i]) }

// doubts returns the next round of questions, or none once the values stand.
func (a *reviewInProgress) doubts() (questions []Question) {
	for _, i := range a.doubtful() {
		if a.deepLeft > 0 {
			a.deepLeft--
			questions = append(questions, Question{Search: deepLook, At: i})
		}
	}
	if len(questions) > 0 || a.Sound == nil {
		return questions
	}
	for _, i := range a.advised() {
		if k := a.known[i]; !k.checked && k.other.Chance > 0 && a.found.Values[i].WinIn == 0 {
			questions = append(questions, Question{Search: check, At: i, About: []Value{k.other}})
		}
	}
	return questions
}

// doubtful returns the position before each noted move or else the one after it, if
// that has had no deep look yet. The worst moves come first, and only so many that
// looks are left for the positions after them.
func (a *reviewInProgress) doubtful() (positions []int) {
	var notes []Note
	for i := range a.moves {
		if n := (Note{Ply: i + 1, Best: a.found.Values[i], Played: a.played(i)}); n.kind() != 0 {
			notes = append(notes, n)
		}
	}
	slices.SortStableFunc(notes, func(m, n Note) int { return n.fall() - m.fall() })
	for _, n := range notes {
		i := n.Ply - 1
		if a.known[i].deep && n.Played.WinIn == 0 {
			i++
		}
		if !a.known[i].deep && !slices.Contains(positions, i) {
			positions = append(positions, i)
		}
	}
	return positions[:min(len(positions), deepLooks/2)]
}

// advised returns the positions whose best move a note may show, if the side that stands worse at the end has lost.
func (a *reviewInProgress) advised() (positions []int) {
	notes := a.notes()
	for i := range a.moves {
		if a.played(i).WinIn < 0 || slices.ContainsFunc(notes, func(n Note) bool { return n.Ply == i+1 }) {
			positions = append(positions, i)
		}
	}
	return positions
}

func (a *reviewInProgress) notes() []Note {
	last := len(a.moves)
	result := game.Result{Over: true, Winner: a.states[last].Turn()}
	if a.found.Values[last].Chance < Certain/2 {
		result.Winner = result.Winner.Other()
	}
	review := a.found
	if a.Rescue != nil && review.Rescues == nil {
		review.Rescues = make([]Value, last) // to have none is not the same as to seek none
	}
	return review.Notes(a.states[0], a.moves, result)
}

func (a *reviewInProgress) findRescues(ask Asker) error {
	if a.Rescue == nil {
		return nil
	}
	var questions []Question
	for i := range a.moves {
		if played := a.played(i); played.WinIn < 0 {
			questions = append(questions, Question{Search: rescue, At: i, About: []Value{played, a.found.Values[i]}})
		}
	}
	answers, err := ask(questions)
	if err != nil {
		return err
	}
	a.found.Rescues = make([]Value, len(a.moves))
	for i, q := range questions {
		a.found.Rescues[q.At] = answers[i][0]
	}
	return nil
}

// completeLines lengthens the lines that the page draws: each better line, and a win where it is first proved or is let go.
func (a *reviewInProgress) completeLines(ask Asker) error {
	var questions []Question
	var lines []*Value
	add := func(at int, v *Value) {
		if !slices.Contains(lines, v) {
			questions, lines = append(questions, Question{Search: complete, At: at, About: []Value{*v}}), append(lines, v)
		}
	}
	values := a.found.Values
	for i, move := range a.moves {
		n, before, after := a.found.note(a.states[i], i, move), values[i].WinIn, values[i+1].WinIn
		switch {
		case n.Kind != 0 && n.Best.WinIn == 0 && n.rescues:
			add(i, &a.found.Rescues[i])
		case n.Kind != 0 && n.Best.WinIn == 0, before > 0 && after >= 0:
			add(i, &values[i])
		}
		if after > 0 && (before >= 0 || n.rescues) || after < 0 && before == 0 {
			add(i+1, &values[i+1])
		}
	}
	answers, err := ask(questions)
	if err != nil {
		return err
	}
	for i, v := range lines {
		*v = answers[i][0]
	}
	return nil
}
