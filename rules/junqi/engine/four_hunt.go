package engine

import (
	"sanqi/rules/junqi"
)

// bySquare holds a number for each square.
type bySquare [junqi.MaxSquares]float64

// ways holds, for each square, those that are one move from it on the board as it stands.
type ways [junqi.MaxSquares][]junqi.Square

func (f *fourArmies) ways(turns bool) *ways {
	var w ways
	all := make([]junqi.Square, 0, 1024)
	for square := range junqi.Four.Squares() {
		from := len(all)
		all = junqi.Four.Reach(all, &f.root.taken, square, turns)
		w[square] = all[from:]
	}
	return &w
}

// hunt draws each of the viewer's kinds towards the attack that would gain it most, and
// towards the enemy's flags, through whatever it is likely to beat on the way.
func (f *fourArmies) hunt() {
	var present junqi.KindSet
	for piece := firstPiece(f.me); colourOf(piece) == f.me; piece++ {
		if kind, _ := f.kindOf(piece); kind.Movable() && f.root.squares[piece] != junqi.Off {
			present |= junqi.Only(kind)
		}
	}
	straight := f.ways(false)
	for k := range junqi.Kinds {
		if !present.Has(k) {
			continue
		}
		w := straight
		if k == junqi.Engineer {
			w = f.ways(true)
		}
		pieces, flags, passable := f.targets(k)
		spread(&pieces, w, &passable, f.pullDecay)
		f.openEnemies(k, &passable)
		spread(&flags, w, &passable, flagDecay)
		for square := range junqi.Four.Squares() {
			if !isHeadquarters(square) {
				f.worth[f.me][k][square] += pieces[square] + flags[square]
			}
		}
	}
}

// targets returns what a kind would gain on each square by an attack on a piece and on a
// flag, and how much of a pull gets past each square without a fight.
func (f *fourArmies) targets(k junqi.Kind) (pieces, flags, passable bySquare) {
	var focus [junqi.Colours]float64
	for _, a := range f.playing {
		focus[a] = f.focus(a)
	}
	for square := range junqi.Four.Squares() {
		switch piece := f.root.taken.Piece(square); {
		case piece < 0:
			passable[square] = 1
		case colourOf(piece) == f.me:
			passable[square] = ownBlock * (1 - f.odds[piece][junqi.Mine])
		case !f.isEnemy(piece):
			passable[square] = partnerBlock * (1 - f.odds[piece][junqi.Mine])
		case !isCamp(square):
			pieces[square] = f.pullShare * focus[colourOf(piece)] * max(f.attackValue(f.me, k, square), 0)
			flags[square] = f.flagPull * focus[colourOf(piece)] * f.odds[piece][junqi.Flag]
		}
		if isHeadquarters(square) {
			passable[square] = 0
		}
	}
	return pieces, flags, passable
}

// openEnemies lets a pull past each enemy piece by the chance that a kind beats it.
func (f *fourArmies) openEnemies(k junqi.Kind, passable *bySquare) {
	for piece, square := range f.root.squares {
		if square == junqi.Off || !f.isEnemy(piece) || isCamp(square) || isHeadquarters(square) {
			continue
		}
		for kind, chance := range f.odds[piece] {
			if !f.fights[k][kind].AttackerFalls {
				passable[square] += chance
			}
		}
	}
}

// spread carries a pull from the squares that have one to all from which a piece gets
// there, fainter by decay with each further move.
func spread(pulls *bySquare, w *ways, passable *bySquare, decay float64) {
	const faintest = 0.3
	var onward bySquare // what each square offers to those that are one move from it
	var queued [junqi.MaxSquares]bool
	queue := make([]junqi.Square, 0, 512)
	for square := range junqi.Four.Squares() {
		onward[square] = pulls[square]
		if pulls[square] > 0 {
			queue, queued[square] = append(queue, square), true
		}
	}
	for i := 0; i < len(queue); i++ {
		to := queue[i]
		queued[to] = false
		for _, from := range w[to] {
			if onward[to] <= pulls[from] {
				continue
			}
			pulls[from] = onward[to]
			if pull := pulls[from] * decay * passable[from]; pull > max(onward[from], faintest) {
				onward[from] = pull
				if !queued[from] {
					queue, queued[from] = append(queue, from), true
				}
			}
		}
	}
}

// focus returns how much the viewer wants to attack an enemy army: more if the partner
// is already in its home, and more if it is weak.
func (f *fourArmies) focus(enemy junqi.Colour) float64 {
	focus := 1 + weakShare*max(0, 1-f.strength[enemy]/fullStrength)
	if f.friends[f.me][f.me.Opposite()] {
		focus += joinShare * min(f.visitors(f.me.Opposite(), enemy), 2)
	}
	return focus
}
