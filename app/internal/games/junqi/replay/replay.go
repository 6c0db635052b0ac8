// Package replay reviews a game of two armies or four that has no secrets left, or that came from a file. It
// shows every piece or what one army saw, draws the chances, marks the turning points, and lets a mistake
// be tried again. A Replay holds all that the screen knows, and a Screen draws it.
package replay

import (
	"slices"

	"sanqi/app/internal/games/junqi/playing"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen/advice"
	"sanqi/app/internal/study"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/coach"
)

// A Replay is a game, and the way in which it is being looked at.
type Replay struct {
	*study.Study              // of the game's moves, without the variations of one that was played here
	Viewer       junqi.Colour // or junqi.Nobody, who is shown every piece
	SeesPartner  bool

	record     *saved.Game  // nil unless it is one, which remembers the move that is shown
	home       junqi.Colour // of the user, or of the player who saved the file
	collisions []int        // their plies
	moves      []string     // all but a last one that the rules take no part in

	search   advice.Search // the review, or the check of a try
	findings coach.Review
	failure  error // of the review
	retry    *retry
}

// Open returns the replay of a game, or nil while that has secrets. A record opens at
// the move that was last looked at. Any other game opens at its start, and its play screen stays where it is.
func Open(g *saved.Game) *Replay {
	tree, err := g.Tree()
	if err != nil {
		return nil
	}
	start := g.Start().State().(junqi.State)
	r := &Replay{Viewer: junqi.Nobody, SeesPartner: start.Rules().Mode == junqi.Partners, home: homeOf(g, start.Seats())}
	if start.Rules().Mode == junqi.Recorded {
		r.Study, r.record = study.Of(g.Rules(), tree), g
	} else {
		r.Study, err = study.OfLine(g)
		if err != nil {
			return nil
		}
	}
	g.NoteAdvice()
	r.listMoves(start)
	return r
}

// listMoves stops at a resignation of a whole side or an agreed draw, which change no piece.
func (r *Replay) listMoves(state junqi.State) {
	for _, at := range r.Line()[1:] {
		next, err := state.Play(at.Move())
		if err != nil {
			return
		}
		state, r.moves = next.(junqi.State), append(r.moves, at.Move())
		if state.Last().Collided() {
			r.collisions = append(r.collisions, at.Ply())
		}
	}
}

func (r *Replay) start() junqi.State { return r.Start().State().(junqi.State) }

// homeOf returns the army of the player who saved a game's file, or else that of the first person.
func homeOf(g *saved.Game, seats []junqi.Colour) junqi.Colour {
	for _, c := range seats {
		isSaver := func(p game.Property) bool { return p.Name == saverProperty && slices.Contains(p.Values, c.String()) }
		if slices.ContainsFunc(g.Start().Properties(), isSaver) {
			return c
		}
	}
	if people := g.Players().People(); len(people) > 0 {
		return seats[people[0]]
	}
	return seats[0]
}

// Ply returns the place of the position on the board.
func (r *Replay) Ply() int { return r.Current().Ply() }

// Show puts a position on the board.
func (r *Replay) Show(at game.Position) {
	r.endRetry()
	r.Study.Show(at)
	r.remember()
}

// ShowPly steps to the position after a move, or to the nearer end of the game.
func (r *Replay) ShowPly(ply int) {
	r.endRetry()
	r.Study.ShowPly(ply)
	r.remember()
}

func (r *Replay) remember() {
	if r.record != nil {
		r.record.Show(r.Cursor())
	}
}

// NextCollision returns the ply of the first collision after the position on the board, if there is one.
func (r *Replay) NextCollision() (ply int, ok bool) {
	i, _ := slices.BinarySearch(r.collisions, r.Ply()+1)
	if i == len(r.collisions) {
		return 0, false
	}
	return r.collisions[i], true
}

// Display returns the position on the board as the Viewer saw it, from that army's side.
// During a second try it is as the army that moves saw it.
func (r *Replay) Display(proofs bool) *playing.Display {
	d := playing.At(r.Current(), r.viewAt)
	d.Nearest, d.Proofs = d.View.Viewer, proofs
	if d.Nearest == junqi.Nobody {
		d.Nearest = r.home
	}
	return d
}

func (r *Replay) viewAt(at game.Position) junqi.View {
	switch state := at.State().(junqi.State); {
	case r.retry != nil:
		return coach.Known(state, r.retry.Army)
	case r.Viewer == junqi.Nobody:
		return state.Revealed(r.Viewer)
	case r.SeesPartner:
		return state.ViewAs(r.Viewer, junqi.Partners)
	default:
		return state.ViewAs(r.Viewer, junqi.Hidden)
	}
}
