package pbrain

import (
	"runtime"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

// prepare makes the engine, or a new one if the memory limit has changed.
func (b *brain) prepare() {
	if b.hash != b.hashBytes() {
		b.hash = b.hashBytes()
		b.engine = engine.New(b.hash)
	}
}

// warmUp has the host compile the search, which WebAssembly would otherwise
// do on the clock of the first move.
func (b *brain) warmUp() {
	if runtime.GOARCH == "wasm" {
		pos := engine.Position{Board: b.board, Turn: game.Second}
		pos.Board.Set(game.Point{Col: 3, Row: 3}, gomoku.Black)
		b.engine.Search(pos, engine.Limits{Nodes: 50_000})
	}
}

func (b *brain) clearHash(command) error {
	if b.engine != nil {
		b.engine.Forget()
	}
	return nil
}

// newStop returns the engine's Stop for the present search. It lets about 8,000 nodes
// pass, so that a search that is stopped before it begins still gives a fair move.
func (b *brain) newStop() func() bool {
	const leastChecks = 16
	checks := 0
	return func() bool {
		checks++
		return checks > leastChecks && (b.search.isStopped() || b.search.isDropped() || b.outFault != nil)
	}
}

// toMove returns a board as the engine is to search it. With as many stones
// as the opponent the brain is Black.
func (b *brain) toMove(board gomoku.Board) engine.Position {
	if board.Count(own) == board.Count(theirs) {
		return engine.Position{Board: board, Turn: game.First, Rule: b.rule}
	}
	return engine.Position{Board: exchanged(board), Turn: game.Second, Rule: b.rule}
}

func (b *brain) begin(command) error { return b.move(b.board) }

func (b *brain) turn(c command) error {
	board := b.board
	if _, err := put(&board, c.rest, theirs); err != nil {
		return err
	}
	return b.move(board)
}

func (b *brain) moveOnBoard(c command) error {
	board, err := b.readBoard(c)
	if err != nil {
		return err
	}
	return b.move(board)
}

// move plays on the given board, which then becomes the game's.
func (b *brain) move(board gomoku.Board) error {
	d := b.newDisplay()
	b.engine.Control(engine.Controls{Stop: b.newStop(), Blocked: b.blocked, Progress: d.showOne})
	r := b.engine.Search(b.toMove(board), b.limits())
	if len(r.Line) == 0 {
		return b.noMove()
	}
	d.log(r)
	b.play(board, r.Move)
	return nil
}

// play answers with the brain's stone, and makes the board with that stone the game's.
func (b *brain) play(board gomoku.Board, p game.Point) {
	b.position = position{board: board, theirTurn: true}
	b.board.Set(p, own)
	b.say("%s", b.format(p))
}

func (b *brain) noMove() error {
	if len(b.blocked) > 0 {
		return diag.New("engine.all-blocked")
	}
	return diag.New("engine.no-move")
}
