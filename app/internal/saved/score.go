package saved

import "time"

// An Outcome is how a game ended for the user.
type Outcome uint8

// The outcomes.
const (
	Won Outcome = iota
	Drawn
	Lost
)

// A Score is what one finished game counts as.
type Score struct {
	Game    string
	Level   int // of the strongest opponent; 0 if the game does not count
	Partner int // the level of a computer on the user's side, or 0
	Outcome Outcome
	Helped  bool
}

// A Counted is a stored game that counts.
type Counted struct {
	Score
	ID    string
	Ended time.Time
}

// mayScore reports whether a game is the user's own against the computer, without replaying it.
func (d *document) mayScore() bool {
	return d.Study == nil && !d.Table.Elsewhere && d.Table.Players.HasComputer()
}

// score returns the zero Score unless the game was played here to its end, with
// every person on one side. One that My games does not list does not count either.
func (g *Game) score() Score {
	end, people := g.End(), g.Players().People()
	result, sides := end.Result(), end.Seating().Sides
	if !g.doc.Data.mayScore() || !result.Over || end.Ply() == 0 || len(people) == 0 || g.isUnplayed() {
		return Score{}
	}
	score := Score{Game: g.rules.Name, Level: g.Players().Level(sides), Partner: g.Players().PartnerLevel(sides), Outcome: Lost, Helped: g.Assisted()}
	for _, seat := range people {
		if sides[seat] != sides[people[0]] {
			return Score{}
		}
	}
	if result.Drawn {
		score.Outcome = Drawn
	} else if result.Winner == sides[people[0]] {
		score.Outcome = Won
	}
	return score
}
