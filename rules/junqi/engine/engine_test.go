package engine

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

func ExamplePlayer_Choose() {
	state, _ := junqi.Two.ParseStart("open", ".z.../h..../...../...../...../...../...../...../...../...../A..../.Z... red")
	view := state.View(state.ToMove())
	fmt.Println(Hard.Choose(&view, 1))
	// Output: a2-a11 true
}

func after(t testing.TB, s junqi.State, move string) junqi.State {
	t.Helper()
	next, err := s.Play(move)
	if err != nil {
		t.Fatalf("%s in %s: %v", move, s, err)
	}
	return next.(junqi.State)
}

func choose(p Player, s junqi.State, seed uint64) string {
	view := s.View(s.ToMove())
	move, _ := p.Choose(&view, seed)
	return move.String()
}

// playOut returns every state of a game between two players.
func playOut(t testing.TB, s junqi.State, players [2]Player) []junqi.State {
	t.Helper()
	states := []junqi.State{s}
	for !s.Result().Over {
		s = after(t, s, choose(players[s.Turn()], s, uint64(len(states))))
		states = append(states, s)
	}
	return states
}

var boards = []*junqi.Board{junqi.Two, junqi.Four}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func square(board *junqi.Board, name string) junqi.Square {
	p, _ := game.ParsePoint(name)
	return board.Square(p)
}

func randomStart(board *junqi.Board, mode junqi.Mode, seed uint64) junqi.State {
	return junqi.RandomStart(junqi.Rules{Board: board, Mode: mode}, seeded(seed))
}

func TestEveryLevelBeatsRandomMoves(t *testing.T) {
	for _, board := range boards {
		for _, mode := range board.Modes {
			for _, level := range []Player{Easy, Medium, Hard} {
				states := playOut(t, randomStart(board, mode, 1), [2]Player{Random, level})
				if r := states[len(states)-1].Result(); r.Drawn || r.Winner != game.Second {
					t.Errorf("%s %s, %s: %+v", board.Name, mode, level, r)
				}
			}
		}
	}
}

func TestTheOddsFitTheEvidence(t *testing.T) {
	for _, board := range boards {
		for s := range slices.Chunk(playOut(t, randomStart(board, junqi.Hidden, 2), [2]Player{Easy, Easy}), 10) {
			view := s[0].View(s[0].ToMove())
			a, _ := analyse(&view, seeded(1))
			for piece, p := range view.Pieces {
				sum, possible := 0.0, junqi.KindSet(0)
				for kind, chance := range a.odds[piece] {
					sum += chance
					if chance > 0 {
						possible |= junqi.Only(junqi.Kind(kind))
					}
				}
				if p.Stands && (possible != p.Kinds || math.Abs(sum-1) > 1e-9) {
					t.Fatalf("%s: %s has the odds %v", view, p.At, a.odds[piece])
				}
			}
		}
	}
}

func FuzzChoose(f *testing.F) {
	for _, board := range boards {
		for _, mode := range board.Modes {
			states := playOut(f, randomStart(board, mode, 3), [2]Player{Greedy, Greedy})
			f.Add(states[len(states)/2].View(junqi.Red).String())
			f.Add(states[1].View(junqi.Nobody).String())
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, board := range boards {
			view, err := board.ParseView(text)
			if err != nil {
				continue
			}
			TakesDraw(&view)
			for _, level := range []Player{Medium, Expert} {
				move, ok := level.Choose(&view, 1)
				if ok != (view.Viewer != junqi.Nobody && view.Check(move) == nil) {
					t.Errorf("%s plays %s, %v", level, move, ok)
				}
			}
		}
	})
}

// BenchmarkExpert reports the top level's time a move over one game in each mode.
func BenchmarkExpert(b *testing.B) {
	for _, board := range boards {
		for _, mode := range board.Modes {
			b.Run(board.Name+"/"+mode.String(), func(b *testing.B) {
				states := playOut(b, randomStart(board, mode, 1), [2]Player{Medium, Medium})
				for i := 0; b.Loop(); i++ {
					choose(Expert, states[i*37%(len(states)-1)], 1)
				}
			})
		}
	}
}
