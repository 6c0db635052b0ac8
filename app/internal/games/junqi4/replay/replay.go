// Package replay steps through a game of four armies that is over, or that came from a
// file, as any army saw it or with every piece shown.
package replay

import (
	"slices"

	"sanqi/app/internal/games/junqi4/playing"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/study"
	"sanqi/rules/game"
	"sanqi/rules/junqi/four"
)

// A Replay is a game, and the way in which it is being looked at.
type Replay struct {
	*study.Study
	Viewer      four.Army // or four.Nobody, who is shown every piece
	SeesPartner bool

	record     *saved.Game // nil unless it is one, which remembers the move that is shown
	home       four.Army   // of the user, or of the player who saved the file
	collisions []int       // their plies
}

// Open returns the replay of a game, or nil while that has secrets. A record opens at the move that was last
// looked at. Any other game opens at its start, and its play screen stays where it is.
func Open(g *saved.Game) *Replay {
	tree, err := g.Tree()
	if err != nil {
		return nil
	}
	state := g.Start().State().(four.State)
	r := &Replay{Viewer: four.Nobody, SeesPartner: state.Rules().Mode == four.Partners, home: homeOf(g, state.Fates().Seats())}
	if state.Rules().Mode == four.Recorded {
		r.Study, r.record = study.Of(g.Rules(), tree), g
	} else {
		r.Study, err = study.OfLine(g)
		if err != nil {
			return nil
		}
	}
	for _, at := range r.Line()[1:] {
		if next, err := state.Play(at.Move()); err == nil { // which an agreed draw is not
			state = next.(four.State)
			if state.Last().Collided() {
				r.collisions = append(r.collisions, at.Ply())
			}
		}
	}
	return r
}

// homeOf returns the army of the player who saved a game's file, or else that of the first person.
func homeOf(g *saved.Game, seats []four.Army) four.Army {
	for _, a := range seats {
		isSaver := func(p game.Property) bool { return p.Name == saverProperty && slices.Contains(p.Values, a.String()) }
		if slices.ContainsFunc(g.Start().Properties(), isSaver) {
			return a
		}
	}
	if people := g.Players().People(); len(people) > 0 {
		return seats[people[0]]
	}
	return seats[0]
}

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
	i, _ := slices.BinarySearch(r.collisions, r.Current().Ply()+1)
	if i == len(r.collisions) {
		return 0, false
	}
	return r.collisions[i], true
}

// Sight returns the position on the board as the Viewer saw it, from that army's side.
func (r *Replay) Sight(proofs bool) *playing.Sight {
	mode, nearest := four.Hidden, r.Viewer
	if r.Viewer == four.Nobody {
		mode, nearest = four.Open, r.home
	} else if r.SeesPartner {
		mode = four.Partners
	}
	s := playing.Follow(r.Current(), playing.ViewsAs(r.Viewer, mode))
	s.Nearest, s.Proofs = nearest, proofs
	return s
}
