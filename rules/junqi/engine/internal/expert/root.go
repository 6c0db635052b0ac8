package expert

import (
	"math/rand/v2"

	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine/internal/belief"
	"sanqi/rules/junqi/internal/roster"
)

// A Root is what the expert makes of one view.
type Root struct {
	view     *junqi.View
	model    *Model
	numbers  []int // for each of the view's pieces, its number in a Position
	faceDown []int // those of the view's pieces that are
	thinker  Thinker
	// guess is any position that fits the view. Only the viewer's mind in it means anything.
	guess  Position
	armies [junqi.Colours]*belief.Army // nil for those that the viewer sees
}

// Read returns the Root of a view, in which it is taken to be the viewer's turn.
func (m *Model) Read(view *junqi.View) *Root {
	r, kinds := m.newRoot(view)
	r.set(&r.guess, &kinds)
	r.addProofs(&r.guess)
	mind := &r.guess.minds[view.Viewer]
	for _, c := range view.Seats() {
		if !mind.sees[c] {
			r.guess.readLooks(c)
			r.guess.balance(mind, c, thoroughRounds)
			r.armies[c] = r.believe(c)
		}
	}
	r.guess.think()
	return r
}

// newRoot numbers a view's pieces, and returns any kinds that fit them.
func (m *Model) newRoot(view *junqi.View) (r *Root, kinds [junqi.MaxPieces]junqi.Kind) {
	r = &Root{view: view, model: m, numbers: make([]int, len(view.Pieces))}
	if view.Rules.Mode == junqi.Flip {
		r.numberFlipPieces(&kinds)
	} else {
		r.numberPieces(&kinds)
	}
	return r, kinds
}

func (r *Root) numberPieces(kinds *[junqi.MaxPieces]junqi.Kind) {
	for _, c := range r.view.Seats() {
		sets := make([]junqi.KindSet, junqi.ArmySize)
		for i := range sets {
			sets[i] = r.view.Pieces[firstPiece(c)+i].Kinds
		}
		assigned, _ := roster.Assign(sets, junqi.Counts())
		for i, kind := range assigned {
			kinds[firstPiece(c)+i] = junqi.Kind(kind)
		}
	}
	for piece := range r.numbers {
		r.numbers[piece] = piece
	}
}

// numberFlipPieces gives each piece that is known a number that has its kind, and the others those that are left.
func (r *Root) numberFlipPieces(kinds *[junqi.MaxPieces]junqi.Kind) {
	var free [2][junqi.Kinds][]int
	next := 0
	for c := range free {
		for k := range junqi.Kinds {
			for range k.Count() {
				kinds[next], free[c][k] = k, append(free[c][k], next)
				next++
			}
		}
	}
	for i, piece := range r.view.Pieces {
		if kind, known := piece.Kinds.Single(); known {
			numbers := &free[piece.Colour][kind]
			r.numbers[i], *numbers = (*numbers)[0], (*numbers)[1:]
		}
	}
	var left []int
	for c := range free {
		for _, numbers := range free[c] {
			left = append(left, numbers...)
		}
	}
	for i, piece := range r.view.Pieces {
		if _, known := piece.Kinds.Single(); !known {
			r.numbers[i], left = left[0], left[1:]
			r.faceDown = append(r.faceDown, i)
		}
	}
}

// set makes p the position of the view in which the pieces have some kinds.
func (r *Root) set(p *Position, kinds *[junqi.MaxPieces]junqi.Kind) {
	v := r.view
	*p = Position{model: r.model, rules: v.Rules, board: v.Rules.Board, fates: v.Fates, turn: v.Viewer, quiet: v.Quiet, kinds: *kinds}
	for piece := range p.squares {
		p.squares[piece] = junqi.Off
	}
	for _, c := range v.Seats() {
		p.teams[c] = uint8(v.Fates.Side(c))
	}
	for i, seen := range v.Pieces {
		p.put(r.numbers[i], seen)
	}
	p.openMinds()
	for _, c := range v.Clashes {
		p.noteClash(c)
	}
}

// addProofs narrows the viewer's mind to what the view proves.
func (r *Root) addProofs(p *Position) {
	for i, seen := range r.view.Pieces {
		if !seen.FaceDown {
			p.minds[r.view.Viewer].sets[r.numbers[i]] = seen.Kinds
		}
	}
}

func (p *Position) put(piece int, seen junqi.Piece) {
	c := colourOf(piece)
	p.origins[piece] = p.board.Place(c, p.board.Square(seen.Origin))
	p.public[piece] = p.origins[piece].AllowedInLayout() | seen.Kinds
	p.faceDown[piece], p.conduct[piece] = seen.FaceDown, seen.Deeds
	p.noteMoves(piece)
	if !seen.Stands {
		return
	}
	p.squares[piece] = p.board.Square(seen.At)
	p.taken.Put(p.squares[piece], piece)
	if p.kinds[piece] == junqi.Mine && p.rules.Mode == junqi.Flip {
		p.shields[c]++
	}
}

// openMinds gives each army what it knows before any collision.
func (p *Position) openMinds() {
	for _, viewer := range p.board.Colours {
		m := &p.minds[viewer]
		view := junqi.View{Rules: p.rules, Viewer: viewer, Fates: p.fates}
		for c := range junqi.Colours {
			m.sees[c], m.scale[c] = view.Sees(c), evenly
		}
		for piece := range p.pieces() {
			m.sets[piece], m.fits[piece] = junqi.AnyKind, evenly
			if m.sees[colourOf(piece)] {
				m.sets[piece], m.odds[piece] = junqi.Only(p.kinds[piece]), certainly(p.kinds[piece])
			}
		}
	}
}

// believe returns the viewer's belief in a form from which whole armies can be drawn.
func (r *Root) believe(c junqi.Colour) *belief.Army {
	const least = 1e-9
	mind := &r.guess.minds[r.view.Viewer]
	weights := make([]belief.Odds, junqi.ArmySize)
	for i := range weights {
		piece := firstPiece(c) + i
		for k := range mind.sets[piece].All() {
			weights[i][k] = float64(r.guess.hints[piece][k]*mind.fits[piece][k]) + least
		}
	}
	return belief.Weighted(mind.sets[firstPiece(c):][:junqi.ArmySize], weights)
}

// Draw makes p a position that fits the view, as often as the viewer believes it likely.
func (r *Root) Draw(p *Position, random *rand.Rand) {
	kinds := r.guess.kinds
	for c, army := range r.armies {
		if army == nil {
			continue
		}
		for i, kind := range army.Draw(random) {
			kinds[firstPiece(junqi.Colour(c))+i] = junqi.Kind(kind)
		}
	}
	random.Shuffle(len(r.faceDown), func(i, j int) {
		a, b := r.faceDown[i], r.faceDown[j]
		r.numbers[a], r.numbers[b] = r.numbers[b], r.numbers[a]
	})
	r.set(p, &kinds)
	r.addProofs(p)
	p.settleMinds()
}

// settleMinds works out every army's odds from nothing.
func (p *Position) settleMinds() {
	for range 3 {
		p.fresh = [junqi.Colours]bool{}
		p.think()
	}
}

// Start returns the position of a state. A game from a record is taken for a hidden one.
func (m *Model) Start(state junqi.State) *Position {
	view := state.Revealed(state.ToMove())
	if view.Rules.Mode == junqi.Recorded {
		view.Rules.Mode = junqi.Hidden
	}
	r, kinds := m.newRoot(&view)
	p := new(Position)
	r.set(p, &kinds)
	p.settleMinds()
	return p
}

// Odds returns the chance of each kind for each of the view's pieces.
func (r *Root) Odds() [][junqi.Kinds]float64 {
	all := make([][junqi.Kinds]float64, len(r.numbers))
	var pool [junqi.Kinds]float64
	for i, piece := range r.numbers {
		for k, chance := range r.guess.minds[r.view.Viewer].odds[piece] {
			all[i][k] = float64(chance)
		}
		if r.guess.faceDown[piece] {
			pool[r.guess.kinds[piece]]++
		}
	}
	for _, i := range r.faceDown {
		for k, count := range pool {
			all[i][k] = count / float64(len(r.faceDown))
		}
	}
	return all
}
