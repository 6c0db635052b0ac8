package engine

import (
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/four/internal/ground"
)

// A lure holds, for each square, the best of what draws one kind of piece there.
type lure [ground.Squares]float64

// ways holds, for each square, those that are one move from it on the board as it stands.
type ways [ground.Squares][]ground.Square

func (t *thought) ways(turns bool) *ways {
	var w ways
	all := make([]ground.Square, 0, 1024)
	for square := range ground.Squares {
		from := len(all)
		all = t.root.board.Reach(all, square, turns)
		w[square] = all[from:]
	}
	return &w
}

// hunt draws each of the viewer's kinds towards the attack that would gain it most, and
// towards the enemy's flags, through whatever it is likely to beat on the way.
func (t *thought) hunt() {
	var present junqi.KindSet
	for piece := int(t.me) * junqi.Army; armyOf(piece) == t.me; piece++ {
		if kind, _ := t.view.Pieces[piece].Kinds.Single(); kind.Movable() && t.root.squares[piece] != ground.Off {
			present |= junqi.Only(kind)
		}
	}
	straight := t.ways(false)
	for k := range junqi.Kinds {
		if !present.Has(k) {
			continue
		}
		w := straight
		if k == junqi.Engineer {
			w = t.ways(true)
		}
		prey, flags, passable := t.quarry(k)
		spread(&prey, w, &passable, pullDecay)
		t.openEnemies(k, &passable)
		spread(&flags, w, &passable, flagDecay)
		for square := range ground.Squares {
			if !square.IsHeadquarters() {
				t.worth[t.me][k][square] += prey[square] + flags[square]
			}
		}
	}
}

// quarry returns what a kind would gain on each square by an attack on a piece and on a
// flag, and how much of a lure gets past each square without a fight.
func (t *thought) quarry(k junqi.Kind) (prey, flags, passable lure) {
	var focus [ground.Arms]float64
	for _, a := range t.playing {
		focus[a] = t.focus(a)
	}
	for square := range ground.Squares {
		switch piece := t.root.pieceOn(square); {
		case piece < 0:
			passable[square] = 1
		case armyOf(piece) == t.me:
			passable[square] = ownBlock * (1 - t.odds[piece][junqi.Mine])
		case !t.isEnemy(piece):
			passable[square] = partnerBlock * (1 - t.odds[piece][junqi.Mine])
		case !square.IsCamp():
			prey[square] = pullShare * focus[armyOf(piece)] * max(t.prospect(k, piece, square), 0)
			flags[square] = flagPull * focus[armyOf(piece)] * t.odds[piece][junqi.Flag]
		}
		if square.IsHeadquarters() {
			passable[square] = 0
		}
	}
	return prey, flags, passable
}

// openEnemies lets a lure past each enemy piece by the chance that a kind beats it.
func (t *thought) openEnemies(k junqi.Kind, passable *lure) {
	for piece, square := range t.root.squares {
		if square == ground.Off || !t.isEnemy(piece) || square.IsCamp() || square.IsHeadquarters() {
			continue
		}
		for kind, chance := range t.odds[piece] {
			if !t.fights[k][kind].AttackerFalls {
				passable[square] += chance
			}
		}
	}
}

// spread carries a lure from the squares that have one to all from which a piece gets
// there, fainter by decay with each further move.
func spread(l *lure, w *ways, passable *lure, decay float64) {
	const faintest = 0.3
	var onward lure // what each square offers to those that are one move from it
	var queued [ground.Squares]bool
	queue := make([]ground.Square, 0, 512)
	for square := range ground.Squares {
		onward[square] = l[square]
		if l[square] > 0 {
			queue, queued[square] = append(queue, square), true
		}
	}
	for i := 0; i < len(queue); i++ {
		to := queue[i]
		queued[to] = false
		for _, from := range w[to] {
			if onward[to] <= l[from] {
				continue
			}
			l[from] = onward[to]
			if pull := l[from] * decay * passable[from]; pull > max(onward[from], faintest) {
				onward[from] = pull
				if !queued[from] {
					queue, queued[from] = append(queue, from), true
				}
			}
		}
	}
}

// prospect returns what a kind of the viewer's would gain by an attack on a piece that is no flag, on average.
func (t *thought) prospect(k junqi.Kind, piece int, square ground.Square) float64 {
	gain := t.urgency + t.curiosity(k, piece)
	for kind, chance := range t.odds[piece][:junqi.Flag] {
		ruling := &t.fights[k][kind]
		if ruling.DefenderFalls {
			gain += chance * t.worth[armyOf(piece)][kind][square]
		}
		if ruling.AttackerFalls || square.IsHeadquarters() {
			gain -= chance * t.material[t.me][k]
		}
	}
	return gain
}

// curiosity returns the worth of what an attack would show. It is the same for
// a cheap piece as for a dear one, so it is the cheap ones that probe.
func (t *thought) curiosity(k junqi.Kind, piece int) float64 {
	stands := 0.0
	for kind, chance := range t.odds[piece] {
		if !t.fights[k][kind].DefenderFalls {
			stands += chance
		}
	}
	return probeBonus * 4 * stands * (1 - stands)
}
