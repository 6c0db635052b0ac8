package match_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/match"
	"sanqi/rules/table/tabletest"
	"sanqi/rules/tomek"
)

// playTurns plays the test game for four seats, in which the first side wins at the end.
func playTurns(first, second match.Player) match.Game {
	rules := tabletest.Rules(4, game.HiddenBySeat)
	start, _ := rules.ReadStart("", "secret")
	return match.Play(rules, start, [2]match.Player{first, second})
}

func always(move string) match.Player {
	return match.Player{Choose: func(game.View) string { return move }}
}

func TestAPlayerSeesOnlyTheViewOfItsSeatUnlessItPeeks(t *testing.T) {
	var seats []game.Seat
	var secret string
	fair := match.Player{Choose: func(v game.View) string {
		seats = append(seats, v.(tabletest.View).For)
		return "a1"
	}}
	peeking := match.Player{View: game.WholeState, Choose: func(v game.View) string {
		secret = v.(tabletest.State).Secret
		return "a1"
	}}
	playTurns(fair, peeking)
	if !slices.Equal(seats, []game.Seat{0, 2, 0, 2, 0, 2}) || secret != "secret" {
		t.Errorf("the first player saw the views of %v, and the second %q", seats, secret)
	}
}

func TestScoresGoToThePlayers(t *testing.T) {
	swapsOnce := match.Player{Choose: func(v game.View) string {
		if v.(tabletest.View).Ply == 0 {
			return "c1"
		}
		return "a1"
	}}
	for _, c := range []struct {
		why   string
		first match.Player
		want  match.Score
	}{
		{"a win", always("a1"), match.Score{Wins: 1, Moves: 6}},
		{"a seat that keeps the turn", always("b1"), match.Score{Wins: 1, Moves: 12}},
		{"an exchange of sides", swapsOnce, match.Score{Losses: 1, Moves: 6}},
		{"a resignation", always(game.Resign(game.First)), match.Score{Losses: 1, Moves: 1}},
		{"a draw", always(game.AgreedDraw), match.Score{Draws: 1, Moves: 1}},
	} {
		scores := playTurns(c.first, always("a1")).Scores
		scores[0].Thinking = 0
		if scores[0] != c.want || scores[1].Games() != 1 || scores[1].Points() != 1-c.want.Points() {
			t.Errorf("%s: got %+v", c.why, scores)
		}
	}
}

func TestAnIllegalMovePanics(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("the game went on")
		}
	}()
	playTurns(always("z9"), always("a1"))
}

func TestSidesAreExchangedAndWorkersChangeNothing(t *testing.T) {
	m := match.Match{Rules: tomek.Definition(), Games: 40, Seed: 1}
	m.NewGame = func(random *rand.Rand, _ game.Side) (game.State, [2]match.Player) {
		player := match.Player{Choose: func(v game.View) string {
			moves := v.(game.State).Moves()
			return moves[random.IntN(len(moves))]
		}}
		return tomek.State{}, [2]match.Player{player, player}
	}
	one, three := m.Run(1), m.Run(3)
	one.Thinking, three.Thinking = 0, 0
	// A player against itself plays each game twice, once from each side.
	if one != three || one.Games() != 40 || one.Wins == 0 || one.Wins != one.Losses {
		t.Errorf("%+v and %+v", one, three)
	}
}

func TestTheScoreIsTheFirstPlayers(t *testing.T) {
	m := match.Match{Rules: tomek.Definition(), Games: 3}
	m.NewGame = func(_ *rand.Rand, side game.Side) (game.State, [2]match.Player) {
		return tomek.State{}, [2]match.Player{always("a1"), always(game.Resign(side.Other()))}
	}
	if score := m.Run(1); score.Wins != 3 || score.Moves != 2 {
		t.Errorf("got %+v", score)
	}
}

func TestShareCountsADrawHalf(t *testing.T) {
	for score, want := range map[match.Score]string{
		{Wins: 120, Draws: 40, Losses: 40}: "0.700 0.055",
		{Wins: 200}:                        "1.000 0.014",
	} {
		if share, margin := score.Share(); fmt.Sprintf("%.3f %.3f", share, margin) != want {
			t.Errorf("%+v: got %g ± %g, want %s", score, share, margin, want)
		}
	}
}
