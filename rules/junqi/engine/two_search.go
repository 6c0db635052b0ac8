package engine

import (
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine/internal/search"
	"sanqi/rules/junqi/engine/internal/terrain"
)

// twoLine holds the positions that are being searched. With it, twoArmies is a search.Game.
type twoLine struct {
	// Moves without a collision are tried only from and to these squares. When
	// that leaves some out, or a flip is possible, a side may also wait.
	from, to terrain.Set
	boards   [search.MaxPly + 1]bitboard
}

// answer returns what the enemy gains by moving next on a board.
func (t *twoArmies) answer(b *bitboard, depth int) float64 {
	t.boards[1] = *b
	return t.searcher.Search(1, depth, -search.Infinity, search.Infinity)
}

// try returns the value of one of the viewer's moves, or a bound if that is below alpha.
func (t *twoArmies) try(c *choice, depth int, alpha float64) float64 {
	t.boards[0] = t.root
	return t.searcher.Try(0, search.Move{From: uint8(c.from), To: uint8(c.to)}, depth, alpha, search.Infinity)
}

// at returns the position at a ply, and the colour to move there.
func (t *twoArmies) at(ply int) (*bitboard, junqi.Colour) {
	return &t.boards[ply], t.me ^ junqi.Colour(ply&1)
}

func (t *twoArmies) Decided(ply int) (float64, bool) {
	if b, c := t.at(ply); b.spent(c) {
		return t.Stuck(ply), true
	}
	return 0, false
}

// Stuck is a loss, or a draw if the other side has no move either.
func (t *twoArmies) Stuck(ply int) float64 {
	switch b, c := t.at(ply); {
	case !b.spent(c.Other()):
		return -gameValue
	case c == t.me:
		return -t.lead
	}
	return t.lead
}

func (t *twoArmies) MayWait(ply int) bool {
	return t.boards[ply].faceDown != 0 || t.from&t.to != terrain.All
}

func (t *twoArmies) Wait(ply int) (again bool) {
	t.boards[ply+1] = t.boards[ply]
	return false
}

func (t *twoArmies) Play(ply int, m search.Move) (gain float64, again bool) {
	b, c := t.at(ply)
	t.boards[ply+1] = *b
	return t.play(&t.boards[ply+1], c, junqi.Square(m.From), junqi.Square(m.To)), false
}

func (t *twoArmies) Moves(moves []search.Candidate, ply int, quiet bool) []search.Candidate {
	b, c := t.at(ply)
	empty, targets := b.empty(), b.targets(c)&^b.unknown
	for own := b.army[c] & b.mobile; own != 0; own = own.Rest() {
		from := junqi.Square(own.First())
		wanted, turns := targets, b.kind[from] == junqi.Engineer
		if quiet && t.from&terrain.Of(from) != 0 {
			wanted |= empty & t.to
		}
		if !turns && terrain.Lines[from]&wanted == 0 {
			continue
		}
		for reach := terrain.Spread(terrain.Of(from), empty, turns) & wanted; reach != 0; reach = reach.Rest() {
			to := junqi.Square(reach.First())
			gain := t.gain(b, c, from, to)
			moves = append(moves, search.Candidate{
				Move: search.Move{From: uint8(from), To: uint8(to)}, Gain: gain, Collides: targets&terrain.Of(to) != 0, Final: gain == gameValue,
			})
		}
	}
	return moves
}
