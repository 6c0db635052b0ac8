// Package replay steps through a game that is over, or that came from a file. With two armies it shows
// every piece and marks the turning points. With four it also shows the game as any one army saw it.
package replay

import (
	"slices"

	"sanqi/app/internal/games/junqi/playing"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/study"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// A Replay is a game, and the way in which it is being looked at.
type Replay struct {
	*study.Study              // of the game's moves, without the variations of one that was played here
	Story        *Story       // nil on the board for four
	Viewer       junqi.Colour // or junqi.Nobody, who is shown every piece
	SeesPartner  bool

	record     *saved.Game  // nil unless it is one, which remembers the move that is shown
	home       junqi.Colour // of the user, or of the player who saved the file
	collisions []int        // their plies
}

// Open returns the replay of a game, or nil while that has secrets or its story has no end. A record opens at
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
	states := r.states(start)
	for ply, state := range states {
		if state.Last().Collided() {
			r.collisions = append(r.collisions, ply)
		}
	}
	if start.Rules().Board == junqi.Two {
		if !r.End().Result().Over {
			return nil
		}
		r.Story = tellStory(states, r.End())
	}
	return r
}

// states returns the start and the state after each move. A resignation of a whole side and an agreed draw have none.
func (r *Replay) states(start junqi.State) []junqi.State {
	states := []junqi.State{start}
	for _, at := range r.Line()[1:] {
		if next, err := states[len(states)-1].Play(at.Move()); err == nil {
			states = append(states, next.(junqi.State))
		}
	}
	return states
}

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
	r.Study.Show(at)
	r.remember()
}

// ShowPly steps to the position after a move, or to the nearer end of the game.
func (r *Replay) ShowPly(ply int) {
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
func (r *Replay) Display(proofs bool) *playing.Display {
	d := playing.At(r.Current(), r.viewAt)
	d.Nearest, d.Proofs = r.Viewer, proofs
	if r.Viewer == junqi.Nobody {
		d.Nearest = r.home
	}
	return d
}

func (r *Replay) viewAt(at game.Position) junqi.View {
	switch state := at.State().(junqi.State); {
	case r.Viewer == junqi.Nobody:
		return state.Revealed(r.Viewer)
	case r.SeesPartner:
		return state.ViewAs(r.Viewer, junqi.Partners)
	default:
		return state.ViewAs(r.Viewer, junqi.Hidden)
	}
}
