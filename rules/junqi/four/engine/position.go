package engine

import (
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/four"
	"sanqi/rules/junqi/four/internal/ground"
	"sanqi/rules/junqi/internal/search"
)

// A position is small enough to copy for each move of the search. The kinds are in the line.
type position struct {
	board   ground.Board
	squares [allPieces]ground.Square // Off for a piece that is not on the board
	mobile  [four.Armies]int8        // how many pieces each army has that can move
	turn    uint8                    // the place in thought.playing of the army to move
	// unknown holds the pieces whose kind is only a guess. The engine plans no later
	// attack on one that has not stirred, as it would seem to know how that ends.
	unknown [four.Armies]uint32
	// fled holds the pieces that could have moved away in a turn that their army let pass.
	// The search has no such moves, and would else take every threat for a gain.
	fled [four.Armies]uint32
}

func newPosition(view *four.View) (p position) {
	for piece, seen := range &view.Pieces {
		p.squares[piece] = ground.Off
		if !view.Stands(seen) {
			continue
		}
		p.squares[piece] = ground.At(seen.At)
		p.board[p.squares[piece]] = uint8(piece + 1)
		if _, known := seen.Kinds.Single(); !known {
			p.unknown[seen.Army] |= bit(piece)
		}
	}
	return p
}

func bit(piece int) uint32 { return 1 << (piece % junqi.Army) }

// pieceOn returns the number of the piece on a square, or -1.
func (p *position) pieceOn(s ground.Square) int { return int(p.board[s]) - 1 }

// A line holds one layout of the hidden pieces, and the positions that are being
// searched in it. With it, a thought is a search.Game.
type line struct {
	kinds     [allPieces]junqi.Kind
	movers    [four.Armies][]uint8 // the pieces that can move
	movable   [four.Armies]uint32  // the same, as bits
	raids     [ground.Squares]bool // where an enemy's move without a collision is worth a look
	positions [search.MaxPly + 1]position
}

// imagine draws a kind for each hidden piece, and puts the board at the start of the line.
func (t *thought) imagine() {
	for _, a := range t.playing {
		var drawn []uint8
		if t.beliefs[a] != nil {
			drawn = t.beliefs[a].Draw(t.random)
		}
		t.movers[a], t.movable[a] = t.movers[a][:0], 0
		for i := range junqi.Army {
			piece := int(a)*junqi.Army + i
			t.kinds[piece], _ = t.view.Pieces[piece].Kinds.Single()
			if drawn != nil {
				t.kinds[piece] = junqi.Kind(drawn[i])
			}
			if t.isMobile(piece, t.root.squares[piece]) {
				t.movers[a], t.movable[a] = append(t.movers[a], uint8(piece)), t.movable[a]|bit(piece)
			}
		}
		t.root.mobile[a] = int8(len(t.movers[a]))
	}
	t.positions[0] = t.root
}

func (t *thought) isMobile(piece int, at ground.Square) bool {
	return at != ground.Off && t.kinds[piece].Movable() && !at.IsHeadquarters()
}

// Any army may wait, so none is ever stuck. The loss of an army is in the gain of the move that brings it.

func (t *thought) Decided(int) (float64, bool) { return 0, false }
func (t *thought) Stuck(int) float64           { return 0 }
func (t *thought) MayWait(int) bool            { return true }

func (t *thought) Wait(ply int) (again bool) {
	again = t.passTurn(ply)
	a := t.playing[t.positions[ply].turn]
	t.positions[ply+1].fled[a] = t.movable[a]
	return again
}

func (t *thought) passTurn(ply int) (again bool) {
	p := &t.positions[ply+1]
	*p = t.positions[ply]
	a := t.playing[p.turn]
	p.turn++
	if int(p.turn) == len(t.playing) {
		p.turn = 0
	}
	return t.friends[a][t.playing[p.turn]]
}

func (t *thought) Play(ply int, m search.Move) (gain float64, again bool) {
	from, to := ground.Square(m.From), ground.Square(m.To)
	gain, again = t.gain(&t.positions[ply], from, to), t.passTurn(ply)
	p := &t.positions[ply+1]
	mover, target, at := p.pieceOn(from), p.pieceOn(to), to
	p.board[from] = 0
	p.unknown[armyOf(mover)] &^= bit(mover)
	p.fled[armyOf(mover)] &^= bit(mover)
	if target >= 0 {
		ruling := &t.fights[t.kinds[mover]][t.kinds[target]]
		if ruling.AttackerFalls {
			at = ground.Off
		}
		if ruling.DefenderFalls {
			p.board[to], p.squares[target] = 0, ground.Off
			if t.isMobile(target, to) {
				p.mobile[armyOf(target)]--
			}
		}
	}
	p.squares[mover] = at
	if at != ground.Off {
		p.board[at] = uint8(mover + 1)
	}
	if !t.isMobile(mover, at) {
		p.mobile[armyOf(mover)]--
	}
	return gain, again
}

// gain returns what a move gains at once. With its last mobile piece, an army is lost.
func (t *thought) gain(p *position, from, to ground.Square) float64 {
	mover, target := p.pieceOn(from), p.pieceOn(to)
	a, kind := armyOf(mover), t.kinds[mover]
	if target < 0 {
		return t.worth[a][kind][to] - t.worth[a][kind][from] - t.lastLoss(p, a, to.IsHeadquarters())
	}
	other, ruling := armyOf(target), &t.fights[kind][t.kinds[target]]
	gain := t.clash(a, other, kind, t.kinds[target], from, to)
	switch guesses := t.inDoubt && t.isEnemy(mover); {
	case ruling.Outcome == junqi.FlagTaken && guesses:
		return gain * flagFear
	case ruling.Outcome == junqi.FlagTaken:
		return gain
	case kind == junqi.Bomb && guesses && gain > 0:
		gain *= bombFear
	}
	return gain - t.lastLoss(p, a, ruling.AttackerFalls || to.IsHeadquarters()) + t.lastLoss(p, other, ruling.DefenderFalls && t.isMobile(target, to))
}

// lastLoss returns what it costs besides if an army loses a mobile piece.
func (t *thought) lastLoss(p *position, a four.Army, loses bool) float64 {
	if loses && p.mobile[a] == 1 {
		return t.stake[a]
	}
	return 0
}

func (t *thought) Moves(moves []search.Candidate, ply int, quiet bool) []search.Candidate {
	p := &t.positions[ply]
	a := t.playing[p.turn]
	ours := t.friends[t.me][a]
	var buffer [ground.Squares]ground.Square
	for _, mover := range t.movers[a] {
		from := p.squares[mover]
		if from == ground.Off || from.IsHeadquarters() {
			continue
		}
		for _, to := range p.board.Reach(buffer[:0], from, t.kinds[mover] == junqi.Engineer) {
			target := p.pieceOn(to)
			if target < 0 && (ours || !quiet || !t.raids[to]) {
				continue
			}
			if target >= 0 && (t.friends[a][armyOf(target)] || to.IsCamp() || p.fled[armyOf(target)]&bit(target) != 0 || ours && p.unknown[armyOf(target)]&bit(target) != 0) {
				continue
			}
			moves = append(moves, search.Candidate{
				Move: search.Move{From: uint8(from), To: uint8(to)}, Gain: t.gain(p, from, to),
				Collides: target >= 0, Final: target >= 0 && t.kinds[target] == junqi.Flag,
			})
		}
	}
	return moves
}
