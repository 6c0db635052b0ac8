package cue

import (
	"strings"
	"testing"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/host/hosttest"
	"sanqi/app/internal/store"
	"sanqi/app/internal/ui/board"
	"sanqi/app/internal/ui/sound"
	"sanqi/rules/game"
	"sanqi/rules/table"
	"sanqi/rules/table/tabletest"
)

var names = map[sound.Sound]string{
	sound.Stone: "stone", sound.Move: "move", sound.Capture: "capture", sound.Refused: "refused",
	sound.Win: "win", sound.Loss: "loss", sound.Draw: "draw",
}

var (
	lands    = board.Motion{Path: []game.Point{{}}}
	travels  = board.Motion{Path: []game.Point{{}, {Row: 4}}, Before: func() board.View { return board.View{} }}
	collides = board.Motion{Path: travels.Path, Before: travels.Before, TargetFalls: true}
)

// A screen draws a game of which every move looks alike.
type screen struct {
	*testing.T
	Moment
	game     hosttest.Sitting
	follower Follower
	motion   board.Motion
	cues     []cue
}

// open shows a game in which some seats are people's, and the others a computer's.
func open(t *testing.T, secrecy game.Secrecy, motion board.Motion, people ...game.Seat) *screen {
	t.Helper()
	store.Use(store.Memory{})
	rules := tabletest.Rules(2, secrecy)
	start, _ := rules.ReadStart("", "start")
	s := &screen{T: t, motion: motion}
	s.game = hosttest.New(rules, start, table.Against(1, 2, people...))
	s.hear("the start", "")
	return s
}

// hear renders, and checks the sounds.
func (s *screen) hear(what, want string) {
	s.Helper()
	at := s.game.Current()
	s.Branch, s.Players, s.Covered, s.Secret = s.game.Client, s.game.Players(), s.game.Covered(), s.game.KeepsSecrets()
	s.Here = s.game.Here()
	s.Board = &board.Board{OnPick: func(app.Context, game.Point) {}}
	if at.Ply() > 0 && !at.Declared() {
		s.Board.View.Motion = s.motion
	}
	s.Board.View.Motion.Ply = at.Ply()
	s.cues = s.follower.follow(s.Moment, s.game.World.Now())
	var got []string
	for _, c := range s.cues {
		got = append(got, names[c.sound])
	}
	if strings.Join(got, " ") != want {
		s.Errorf("%s sounds %q, want %q", what, got, want)
	}
}

func (s *screen) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s *screen) play() {
	s.Helper()
	if s.game.ComputersTurn() {
		s.game.World.Reply("a1")
	} else {
		s.must(s.game.Play("a1"))
	}
}

func TestAMoveSoundsOnceAsItArrives(t *testing.T) {
	for want, motion := range map[string]board.Motion{"stone": lands, "move": travels, "capture": collides} {
		s := open(t, game.NothingHidden, motion, 0, 1)
		s.play()
		s.hear("a move", want)
		if s.cues[0].after != motion.Arrival() {
			t.Errorf("%s is due in %v, and arrives in %v", want, s.cues[0].after, motion.Arrival())
		}
		s.hear("a redraw", "")
		s.play()
		s.hear("the next move", want)
		s.must(s.game.Undo())
		s.hear("an undo", "")
		s.follower = Follower{}
		s.hear("a reload", "")
	}
}

func TestTheEndingIsHeardFromThePeoplesSide(t *testing.T) {
	for _, c := range []struct {
		people []game.Seat
		want   string
	}{{[]game.Seat{0}, "win"}, {[]game.Seat{1}, "loss"}, {[]game.Seat{0, 1}, "win"}} {
		s := open(t, game.NothingHidden, lands, c.people...)
		for range tabletest.Length - 1 {
			s.play()
			s.hear("a move", "stone")
		}
		s.play()
		s.hear("the last move", "stone "+c.want)
		if s.cues[1].after < s.cues[0].after+lands.Duration() {
			t.Errorf("the ending does not wait for the move: %v", s.cues)
		}
		for range 2 {
			s.game.Show(s.game.End().Before())
			s.hear("a step back", "")
			s.game.Show(s.game.End())
			s.hear("a step to the end", "stone")
			s.follower = Follower{}
			s.hear("a reload", "")
		}
	}
}

func TestEndingsWithoutAMove(t *testing.T) {
	s := open(t, game.NothingHidden, lands, 0)
	s.must(s.game.Resign())
	s.hear("resigning", "loss")

	s = open(t, game.NothingHidden, lands, 0, 1)
	for range 2 {
		s.play()
		s.hear("a move", "stone")
	}
	s.must(s.game.OfferDraw())
	s.hear("an offer", "")
	s.game.Agree(1)
	s.hear("agreeing", "draw")
}

func TestAPuzzleIsWonBeforeItsGameIsOver(t *testing.T) {
	s := open(t, game.NothingHidden, lands, 0, 1)
	s.motion.Previous = &lands
	s.play()
	s.play()
	s.hear("a move with its answer", "stone stone")
	if s.cues[1].after < lands.Duration() {
		t.Errorf("the answer does not wait: %v", s.cues)
	}
	s.play()
	s.Solved = true
	s.hear("the solution", "stone win")
	s.hear("a redraw", "")
}

func TestAQuickAnswerWaitsForTheUsersMoveAndNeverTheUser(t *testing.T) {
	const thought = 300 * time.Millisecond
	s := open(t, game.NothingHidden, collides, 0)
	s.play()
	s.hear("the attack", "capture")
	s.game.World.Last().Answer("a1", nil)
	s.game.World.Advance(thought)
	s.hear("the answer", "capture")
	wait := collides.Duration() - thought
	if got := s.Board.View.Motion.Wait; got != wait || s.cues[0].after != wait+collides.Arrival() {
		t.Errorf("the answer waits %v and sounds in %v, want a wait of %v", got, s.cues[0].after, wait)
	}
	s.play()
	s.hear("the user's next move", "capture")
	if s.Board.View.Motion.Wait != 0 {
		t.Errorf("the user's move waits %v", s.Board.View.Motion.Wait)
	}
	s.play()
	s.hear("a slow answer", "capture")
	if s.Board.View.Motion.Wait != 0 {
		t.Errorf("a slow answer waits %v", s.Board.View.Motion.Wait)
	}
}

func TestARefusalSoundsForEachTry(t *testing.T) {
	s := open(t, game.HiddenBySeat, lands, 0)
	s.Refusal = "taken"
	s.hear("a refusal", "refused")
	s.hear("a redraw", "")
	s.Board.OnPick(nil, game.Point{})
	s.hear("the same again", "refused")
}

func TestBetweenPeopleWithSecretsOnlyThePublicIsHeard(t *testing.T) {
	s := open(t, game.HiddenBySeat, collides, 0, 1)
	lift := func(what string, unseen bool) {
		t.Helper()
		s.game.Uncover(s.game.Current())
		s.hear(what, "")
		if s.Board.View.Motion.Unseen != unseen {
			t.Errorf("after %s, Unseen is %v", what, !unseen)
		}
	}
	lift("the first cover", false)
	s.Refusal = "a mine cannot move"
	s.hear("a refusal", "")
	s.Refusal = ""
	s.play()
	s.hear("a collision", "capture")
	if s.Board.View.Motion.Unseen {
		t.Error("the move is played under the cover")
	}
	lift("the next player's cover", true)
}
