package table_test

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/junqi"
	"sanqi/rules/table"
	"sanqi/rules/table/tabletest"
	"sanqi/rules/tomek"
)

var (
	open      = tabletest.Rules(2, game.NothingHidden)
	hidden    = tabletest.Rules(2, game.HiddenBySeat)
	oneMinute = table.TimeControl{Base: time.Minute, Increment: 2 * time.Second}
)

// A sitting is a table, and the time that its commands carry.
type sitting struct {
	*table.Table
	t   testing.TB
	now time.Time
}

func sit(t testing.TB, rules game.Definition, record table.Record) *sitting {
	t.Helper()
	start, _ := rules.ReadStart("", "")
	return sitAt(t, rules, start, record)
}

func sitAt(t testing.TB, rules game.Definition, start game.State, record table.Record) *sitting {
	t.Helper()
	return &sitting{table.New(rules, game.NewTree(start), record), t, time.Unix(1e9, 0)}
}

func (s *sitting) public() *table.Snapshot { return s.Snapshot(game.Nobody) }

// try sends a command that answers the present version.
func (s *sitting) try(c table.Command) error {
	c.Version, c.Time = s.Version(), s.now
	return s.Do(c)
}

func (s *sitting) must(c table.Command) {
	s.t.Helper()
	if err := s.try(c); err != nil {
		s.t.Fatalf("%+v: %v", c, err)
	}
}

func (s *sitting) send(seat game.Seat, kind table.Kind) {
	s.t.Helper()
	s.must(table.Command{Kind: kind, Seat: seat})
}

// play makes moves such as "a1 b1", each for the seat to act.
func (s *sitting) play(moves string) *sitting {
	s.t.Helper()
	for move := range strings.FieldsSeq(moves) {
		s.must(table.Command{Kind: table.Move, Seat: s.public().ToAct(), Text: move})
	}
	return s
}

// askBack asks to go on after so many moves of the main line.
func (s *sitting) askBack(seat game.Seat, ply int) {
	s.t.Helper()
	s.must(table.Command{Kind: table.TakeBack, Seat: seat, To: make(game.Path, ply)})
}

func (s *sitting) agreeAll() {
	s.t.Helper()
	for _, seat := range s.public().Request.Awaited {
		s.send(seat, table.Agree)
	}
}

// whole returns all that the table holds.
func (s *sitting) whole() string {
	record, _ := json.Marshal(s.Record(s.now))
	return string(record) + s.Tree().Root().State().String() + s.Tree().String()
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func pick[T any](random *rand.Rand, among []T) T { return among[random.IntN(len(among))] }

// A mode is one way to play one of the real games.
type mode struct {
	name  string
	rules game.Definition
	start func(*rand.Rand) game.State
}

func plainMode(rules game.Definition, rule string) mode {
	return mode{rules.Name + " " + rule, rules, func(*rand.Rand) game.State {
		start, _ := rules.ReadStart(rule, "")
		return start
	}}
}

func junqiMode(m junqi.Mode) mode {
	return mode{"junqi " + m.String(), junqi.Two.Definition(), func(r *rand.Rand) game.State { return junqi.RandomStart(junqi.Rules{Board: junqi.Two, Mode: m}, r) }}
}

func fourMode(m junqi.Mode) mode {
	return mode{"four " + m.String(), junqi.Four.Definition(), func(r *rand.Rand) game.State { return junqi.RandomStart(junqi.Rules{Board: junqi.Four, Mode: m}, r) }}
}

var modes = []mode{
	plainMode(tomek.Definition(), ""), plainMode(gomoku.Definition(), "freestyle.swap2"),
	junqiMode(junqi.Hidden), junqiMode(junqi.Open), junqiMode(junqi.Flip),
	fourMode(junqi.Hidden), fourMode(junqi.Partners), fourMode(junqi.Open),
}

// viewers returns Nobody and every seat.
func (s *sitting) viewers() []game.Seat {
	return append([]game.Seat{game.Nobody}, s.public().Players.People()...)
}

// randomCommand returns one that a table in play may well take.
func (s *sitting) randomCommand(random *rand.Rand) table.Command {
	public := s.public()
	anyone := pick(random, public.Players.People())
	switch n := random.IntN(100); {
	case public.Request != nil && n < 85:
		return table.Command{Kind: table.Agree, Seat: pick(random, public.Request.Awaited)}
	case public.Request != nil:
		return table.Command{Kind: table.Decline, Seat: pick(random, public.Request.Awaited)}
	case n < 8:
		return table.Command{Kind: table.TakeBack, Seat: anyone, To: public.Now.Before().Path()}
	case n < 10:
		return table.Command{Kind: table.Resign, Seat: anyone}
	case n < 20:
		return table.Command{Kind: table.StartClock, Seat: game.Nobody}
	}
	return table.Command{Kind: table.Move, Seat: public.ToAct(), Text: s.boldMove(random)}
}

// boldMove prefers a move that reveals something.
func (s *sitting) boldMove(random *rand.Rand) (move string) {
	state := s.Tree().Current().State()
	moves := state.Moves()
	for range 4 {
		move = pick(random, moves)
		after, _ := state.Play(move)
		if collides(after) {
			break
		}
	}
	return move
}

func collides(state game.State) bool {
	s, ok := state.(junqi.State)
	return ok && s.Last().Collided()
}
