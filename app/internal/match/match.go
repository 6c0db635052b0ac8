// Package match holds one game as it is played, of any kind. A Match is the only
// thing that changes a game's history. It knows whose turn it is, asks the
// computer for its moves, decides what may be seen and taken back, and saves.
// A screen tells it what the user did, and draws the Position that it shows.
//
// A Match is not safe for use by several goroutines at once.
package match

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"sanqi/app/internal/store"
	"sanqi/rules/game"
)

// A Match is an open game.
type Match struct {
	rules   game.Definition
	tree    *game.Tree
	players []Player // by seat

	doc     *store.Doc[saved]
	scratch bool // it is never stored
	copied  bool

	helpBookmarked bool // since the last save

	uncovered bool // since the board last changed
	computer  computer
	clocks    clocks
	draw      *drawOffer // nil unless a draw has been offered in the position on the board
	takeBack  *takeBack  // nil unless people are being asked to agree to one
	reseating *reseating // nil unless a finished game has been given other players
}

// ErrNotAllowed is the answer to what the person at the device may not do now.
// It gives no reason, which could give a secret away.
var ErrNotAllowed = errors.New("match: not allowed now")

// New returns a game that is stored only once something happens in it. The
// seats for which no player is given are people's.
func New(rules game.Definition, start game.State, players ...Player) *Match {
	data := saved{Game: rules.Name, Seed: rand.Uint32()}
	data.Rule, data.Start = rules.WriteStart(start)
	m := &Match{rules: rules, tree: game.NewTree(start), doc: &store.Doc[saved]{Data: data}}
	m.players = make([]Player, len(rules.Seating(start).Sides))
	copy(m.players, players)
	return m
}

// Scratch returns a game between people that is never stored, as for a puzzle.
func Scratch(rules game.Definition, start game.State) *Match {
	m := New(rules, start)
	m.scratch = true
	return m
}

// firstMovesKey is the key of Extra that holds the moves that Begin was given.
const firstMovesKey = "first-moves"

// Begin makes the first moves of a new game, which were chosen before it started.
func (m *Match) Begin(moves []string) error {
	for _, move := range moves {
		if err := m.tree.Play(move); err != nil {
			return err
		}
	}
	m.doc.Data.setExtra(firstMovesKey, strings.Join(moves, " "))
	return nil
}

// FirstMoves returns those that Begin was given.
func (m *Match) FirstMoves() []string { return strings.Fields(m.doc.Data.Extra[firstMovesKey]) }

// Game returns the name of the game that is played, such as its Definition has.
func (m *Match) Game() string { return m.rules.Name }

// Current returns the position that is on the board.
func (m *Match) Current() Position { return m.at(m.tree.Current()) }

// Start returns the position before the first move.
func (m *Match) Start() Position { return m.at(m.tree.Root()) }

// Line returns the start and every move of the branch that is on the board. A
// position's Ply is its index.
func (m *Match) Line() []Position { return m.all(m.tree.Line()) }

// End returns the last position of Line.
func (m *Match) End() Position {
	line := m.tree.Line()
	return m.at(line[len(line)-1])
}

// MainLine returns the start and the moves of the first branch.
func (m *Match) MainLine() []Position { return m.all(m.tree.MainLine()) }

// PlayedLine returns the start and the moves that count as the game: a record's
// MainLine up to its last move, wherever one has wandered in it, and otherwise Line.
func (m *Match) PlayedLine() []Position {
	if m.doc.Data.Record {
		return m.all(lineTo(m.tree.MainEnd().LastChange()))
	}
	return m.Line()
}

// PlayedEnd returns the last position of PlayedLine.
func (m *Match) PlayedEnd() Position {
	line := m.PlayedLine()
	return line[len(line)-1]
}

// ReviewedLine returns the last part of the PlayedLine in which there is a move and
// no set-up, after the position from which that part is played. It has no game.Choice or game.Event.
func (m *Match) ReviewedLine() []Position {
	line := slices.DeleteFunc(m.PlayedLine(), func(p Position) bool { return p.Ply() > 0 && !p.IsNumbered() })
	for end := len(line); ; {
		start := end - 1 - line[end-1].Number()
		if start == 0 || start+1 < end && !line[start+1].Declared() {
			return line[start:end]
		}
		end = start
	}
}

// CanMove reports whether the person at the device may move now.
func (m *Match) CanMove() bool {
	now := m.Current()
	return (!now.Result().Over || m.canReopen()) && m.viewer() == now.Seating().ToAct
}

// Play makes the move of the person at the device, and saves it. Its error is
// ErrNotAllowed, or else says why the move is illegal.
func (m *Match) Play(move string) error {
	m.takeOverTurn()
	isOver := m.Current().Result().Over && !m.canReopen()
	isMove := !strings.HasPrefix(move, game.NoMove) && !game.IsDeclaration(move) && !game.IsEvent(move)
	if !m.CanMove() && !isOver || !isMove || m.endIfOutOfTime() {
		return ErrNotAllowed
	}
	return m.playOn(move)
}

// play makes a move for any seat. A move that replaces one taken back becomes
// the main line, and the old one a variation, except among a record's own moves.
func (m *Match) play(move string) error {
	end, times := m.recordEnd(), m.timesAfterMove(move)
	goesBack := m.tree.Current() != m.tree.MainEnd()
	if err := m.add(move); err != nil {
		return err
	}
	if m.copyIfReseated(); goesBack {
		m.noteHelp(helpUndo)
	}
	m.leadIfPlayedOn(end)
	m.standUpTo(m.tree.Current())
	m.pressClock(times)
	m.SaveAsCurrent()
	m.boardChanged(false)
	return nil
}

// boardChanged follows every change of the position on the board.
func (m *Match) boardChanged(pause bool) {
	m.uncovered, m.takeBack, m.draw = false, nil, nil
	m.leaveReseating()
	m.restartComputer(pause)
}
