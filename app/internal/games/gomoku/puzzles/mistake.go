package puzzles

import (
	"cmp"
	"slices"
	"strings"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/screen/review"
	"sanqi/rules/coach"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/puzzle"
	"sanqi/rules/table"
)

// A mistake is a position in which the user missed a win or a defence. It needs nothing of
// its game, which may be deleted. Moves are parted by spaces.
type mistake struct {
	Rule     string `json:"rule"`
	Position string `json:"position"`
	Last     string `json:"last,omitempty"` // the move that led to it
	// Answer is the win, up to the four that cannot be stopped, or a defence.
	Answer string `json:"answer"`
	// Played is the move that was made, and Loss the other side's win if it missed a defence.
	Played string `json:"played"`
	Loss   string `json:"loss,omitempty"`
	// Chance is the winning chance after the defence.
	Chance int `json:"chance,omitempty"`
	// Lost says that the game was lost all the same, so that a defence need only hold out longer.
	Lost bool `json:"lost,omitempty"`

	Game     string       `json:"game,omitempty"` // its ID
	Date     string       `json:"date,omitempty"`
	Number   int          `json:"number"` // of the move
	Opponent table.Player `json:"opponent,omitzero"`
}

// ownPrefix begins the ID of a mistake, which no ID in the collection does.
const ownPrefix = "my-"

func isOwn(id string) bool { return strings.HasPrefix(id, ownPrefix) }

func ownID(m review.Mistake) string { return ownPrefix + puzzle.IDOf(m.Before.(gomoku.State)) }

// Mistakes implements review.Puzzles.
type Mistakes struct{}

// Add implements review.Puzzles.
func (Mistakes) Add(found []review.Mistake) {
	known, _ := loadProgress()
	if !slices.ContainsFunc(found, known.lacks) {
		return
	}
	update(func(all progress) {
		for _, m := range found {
			if all.lacks(m) {
				all[ownID(m)] = record{Owed: owedAfterMiss, Mistake: newMistake(m)}
			}
		}
	})
}

// Find implements review.Puzzles.
func (Mistakes) Find(found []review.Mistake) (open []nav.Route, known int) {
	all, _ := loadProgress()
	for _, m := range found {
		if !all.lacks(m) {
			known++
		}
		if id := ownID(m); all[id].returns() {
			open = append(open, routeOf(id))
		}
	}
	return open, known
}

func (p progress) lacks(m review.Mistake) bool { return p[ownID(m)].Mistake == mistake{} }

func newMistake(found review.Mistake) mistake {
	m := mistake{
		Last: found.Last, Played: found.Played.Move(),
		Game: found.Game, Date: found.Date, Number: found.Ply, Opponent: found.Opponent,
	}
	m.Rule, m.Position = gomoku.Definition().WriteStart(found.Before)
	if found.Best.WinIn > 0 {
		m.Answer = strings.Join(solution(found.Before, found.Best.Line), " ")
	} else {
		m.Answer, m.Loss = found.Best.Move(), strings.Join(found.Played.Line[1:], " ")
		m.Chance, m.Lost = found.Best.Chance, found.Best.WinIn < 0
	}
	return m
}

// solution cuts a winning line down to the form of a puzzle's. Of one that stops short of
// the end of the game, only the first move is proved.
func solution(start game.State, line []string) []string {
	end, err := play(start, line)
	if err != nil || !end.Result().Over || len(line) < 3 {
		return line[:1]
	}
	return line[:len(line)-1-len(line)%2]
}

func play(s game.State, moves []string) (end game.State, err error) {
	for i := 0; i < len(moves) && err == nil; i++ {
		s, err = s.Play(moves[i])
	}
	return s, err
}

// readMistakes holds the puzzles that have been read, since every drawing of the screen lists them.
var readMistakes = map[mistake]*puzzle.Puzzle{}

// puzzle returns nil if the mistake is damaged.
func (m mistake) puzzle(id string) *puzzle.Puzzle {
	if p := readMistakes[m]; p == nil || p.ID != id {
		readMistakes[m] = m.read(id)
	}
	return readMistakes[m]
}

func (m mistake) read(id string) *puzzle.Puzzle {
	start, err := gomoku.Definition().ReadStart(m.Rule, m.Position)
	answer := strings.Fields(m.Answer)
	if err != nil || len(answer) == 0 {
		return nil
	}
	start = coach.Free(start)
	if _, err := play(start, answer); err != nil {
		return nil
	}
	p := &puzzle.Puzzle{ID: id, Start: start.(gomoku.State), Last: game.Point{Col: -1}, Solution: answer, Kind: puzzle.Threats}
	if last, isStone := game.ParsePoint(m.Last); isStone {
		p.Last = last
	}
	if m.Loss != "" {
		p.Kind = puzzle.Defence
	}
	return p
}

// loss returns the value of the move that missed a defence.
func (m mistake) loss() coach.Value {
	line := strings.Fields(m.Played + " " + m.Loss)
	return coach.Value{WinIn: -len(line), Line: line}
}

// hopeShare is by how much another defence may divide the known one's chance.
const hopeShare = 10

// isDefendedBy reports whether a move in its position does what the missed defence does. That no
// loss was found is not enough if the move leaves far less hope, since its loss may only lie too deep.
func (m mistake) isDefendedBy(start game.State, v coach.Value) bool {
	if v.WinIn < 0 {
		return m.Lost && coach.HoldsOut(start, v, m.loss())
	}
	return v.Chance >= m.Chance/hopeShare
}

// compare puts the latest game first, and the mistakes of one game in their order.
func (m mistake) compare(other mistake) int {
	return cmp.Or(cmp.Compare(other.Date, m.Date), cmp.Compare(m.Game, other.Game), cmp.Compare(m.Number, other.Number))
}
