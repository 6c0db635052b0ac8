package engine

import (
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine/internal/search"
)

// A position of four armies is small enough to copy for each move of the search. The kinds are in the line.
type position struct {
	taken   junqi.Occupancy
	squares [junqi.MaxPieces]junqi.Square // Off for a piece that is not on the board
	mobile  [junqi.Colours]int8           // how many pieces each army has that can move
	turn    uint8                         // the place in analysis.playing of the army to move
	// unknown holds the pieces whose kind is only a guess. The engine plans no later
	// attack on one that has not stirred, as it would seem to know how that ends.
	unknown [junqi.Colours]uint32
	// fled holds the pieces that could have moved away in a turn that their army let pass.
	// The search has no such moves, and would else take every threat for a gain.
	fled [junqi.Colours]uint32
}

func (f *fourArmies) newPosition() position {
	p := position{taken: f.faceUp}
	for piece, seen := range f.view.Pieces {
		p.squares[piece] = junqi.Off
		if !seen.Stands {
			continue
		}
		p.squares[piece] = f.board.Square(seen.At)
		if _, known := f.kindOf(piece); !known {
			p.unknown[seen.Colour] |= bit(piece)
		}
	}
	return p
}

// bit stands for a piece among those of its army.
func bit(piece int) uint32 { return 1 << (piece % junqi.ArmySize) }

func isCamp(s junqi.Square) bool         { return junqi.Four.Ground(s) == junqi.Camp }
func isHeadquarters(s junqi.Square) bool { return junqi.Four.Ground(s) == junqi.Headquarters }

// fourLine holds one layout of the hidden pieces, and the positions that are being
// searched in it. With it, fourArmies is a search.Game.
type fourLine struct {
	kinds     [junqi.MaxPieces]junqi.Kind
	movers    [junqi.Colours][]uint8 // the pieces that can move
	movable   [junqi.Colours]uint32  // the same, as bits
	raids     [junqi.MaxSquares]bool // where an enemy's move without a collision is worth a look
	positions [search.MaxPly + 1]position
}

// drawLayout draws a kind for each hidden piece, and puts the board at the start of the line.
func (f *fourArmies) drawLayout() {
	for _, a := range f.playing {
		var drawn []uint8
		if f.beliefs[a] != nil {
			drawn = f.beliefs[a].Draw(f.random)
		}
		f.movers[a], f.movable[a] = f.movers[a][:0], 0
		for i := range junqi.ArmySize {
			piece := firstPiece(a) + i
			f.kinds[piece], _ = f.kindOf(piece)
			if drawn != nil {
				f.kinds[piece] = junqi.Kind(drawn[i])
			}
			if f.isMobile(piece, f.root.squares[piece]) {
				f.movers[a], f.movable[a] = append(f.movers[a], uint8(piece)), f.movable[a]|bit(piece)
			}
		}
		f.root.mobile[a] = int8(len(f.movers[a]))
	}
	f.positions[0] = f.root
}

func (f *fourArmies) isMobile(piece int, at junqi.Square) bool {
	return at != junqi.Off && f.kinds[piece].Movable() && !isHeadquarters(at)
}

// Any army may wait, so none is ever stuck. The loss of an army is in the gain of the move that brings it.

func (f *fourArmies) Decided(int) (float64, bool) { return 0, false }
func (f *fourArmies) Stuck(int) float64           { return 0 }
func (f *fourArmies) MayWait(int) bool            { return true }

func (f *fourArmies) Wait(ply int) (again bool) {
	again = f.passTurn(ply)
	a := f.playing[f.positions[ply].turn]
	f.positions[ply+1].fled[a] = f.movable[a]
	return again
}

func (f *fourArmies) passTurn(ply int) (again bool) {
	p := &f.positions[ply+1]
	*p = f.positions[ply]
	a := f.playing[p.turn]
	p.turn++
	if int(p.turn) == len(f.playing) {
		p.turn = 0
	}
	return f.friends[a][f.playing[p.turn]]
}

func (f *fourArmies) Play(ply int, m search.Move) (gain float64, again bool) {
	from, to := junqi.Square(m.From), junqi.Square(m.To)
	gain, again = f.gain(&f.positions[ply], from, to), f.passTurn(ply)
	p := &f.positions[ply+1]
	mover, target, at := p.taken.Piece(from), p.taken.Piece(to), to
	p.taken[from] = 0
	p.unknown[colourOf(mover)] &^= bit(mover)
	p.fled[colourOf(mover)] &^= bit(mover)
	if target >= 0 {
		ruling := &f.fights[f.kinds[mover]][f.kinds[target]]
		if ruling.AttackerFalls {
			at = junqi.Off
		}
		if ruling.DefenderFalls {
			p.taken[to], p.squares[target] = 0, junqi.Off
			if f.isMobile(target, to) {
				p.mobile[colourOf(target)]--
			}
		}
	}
	p.squares[mover] = at
	if at != junqi.Off {
		p.taken.Put(at, mover)
	}
	if !f.isMobile(mover, at) {
		p.mobile[colourOf(mover)]--
	}
	return gain, again
}

// gain returns what a move gains at once. With its last mobile piece, an army is lost.
func (f *fourArmies) gain(p *position, from, to junqi.Square) float64 {
	mover, target := p.taken.Piece(from), p.taken.Piece(to)
	a, kind := colourOf(mover), f.kinds[mover]
	if target < 0 {
		return f.worth[a][kind][to] - f.worth[a][kind][from] - f.lastLoss(p, a, isHeadquarters(to))
	}
	other, ruling := colourOf(target), &f.fights[kind][f.kinds[target]]
	gain := f.collisionGain(a, other, kind, f.kinds[target], from, to)
	switch guesses := f.inDoubt && f.isEnemy(mover); {
	case ruling.Outcome == junqi.FlagTaken && guesses:
		return gain * flagFear
	case ruling.Outcome == junqi.FlagTaken:
		return gain
	case kind == junqi.Bomb && guesses && gain > 0:
		gain *= bombFear
	}
	return gain - f.lastLoss(p, a, ruling.AttackerFalls || isHeadquarters(to)) + f.lastLoss(p, other, ruling.DefenderFalls && f.isMobile(target, to))
}

// lastLoss returns what it costs besides if an army loses a mobile piece.
func (f *fourArmies) lastLoss(p *position, a junqi.Colour, loses bool) float64 {
	if loses && p.mobile[a] == 1 {
		return f.stake[a]
	}
	return 0
}

func (f *fourArmies) Moves(moves []search.Candidate, ply int, quiet bool) []search.Candidate {
	p := &f.positions[ply]
	a := f.playing[p.turn]
	ours := f.friends[f.me][a]
	var buffer [junqi.MaxSquares]junqi.Square
	for _, mover := range f.movers[a] {
		from := p.squares[mover]
		if from == junqi.Off || isHeadquarters(from) {
			continue
		}
		for _, to := range junqi.Four.Reach(buffer[:0], &p.taken, from, f.kinds[mover] == junqi.Engineer) {
			target := p.taken.Piece(to)
			if target < 0 && (ours || !quiet || !f.raids[to]) {
				continue
			}
			if target >= 0 && (f.friends[a][colourOf(target)] || isCamp(to) || p.fled[colourOf(target)]&bit(target) != 0 || ours && p.unknown[colourOf(target)]&bit(target) != 0) {
				continue
			}
			moves = append(moves, search.Candidate{
				Move: search.Move{From: uint8(from), To: uint8(to)}, Gain: f.gain(p, from, to),
				Collides: target >= 0, Final: target >= 0 && f.kinds[target] == junqi.Flag,
			})
		}
	}
	return moves
}
