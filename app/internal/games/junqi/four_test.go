package junqi

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/junqi/layouts"
	"sanqi/app/internal/games/junqi/playing"
	"sanqi/app/internal/games/junqi/replay"
	"sanqi/app/internal/host/hosttest"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen/play"
	"sanqi/app/internal/store"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine"
	"sanqi/rules/table"
)

func TestMain(m *testing.M) {
	i18n.AddMessages(os.DirFS("."))
	m.Run()
}

// A sitting is a game between four like armies, in which the test also moves for the computers.
type sitting struct {
	hosttest.Sitting
	t     *testing.T
	board playBoard
}

func sit(t *testing.T, mode junqi.Mode, people ...game.Seat) *sitting {
	return sitWithClocks(t, table.TimeControl{}, mode, people...)
}

func sitWithClocks(t *testing.T, control table.TimeControl, mode junqi.Mode, people ...game.Seat) *sitting {
	store.Use(store.Memory{})
	layout := layouts.Stock()[0].Layout
	start, _ := junqi.Start(junqi.Rules{Board: junqi.Four, Mode: mode}, junqi.Four.SetUp(layout, layout, layout, layout))
	return &sitting{Sitting: hosttest.At(hosttest.NewGame(FourArmies.Rules, start, table.Against(1, 4, people...), control)), t: t}
}

func (s *sitting) play(moves string) *sitting {
	s.t.Helper()
	for move := range strings.FieldsSeq(moves) {
		s.Uncover(s.Current())
		if s.ComputersTurn() {
			s.World.Reply(move)
		} else {
			_ = s.Play(move) // the next line tells
		}
		if s.Current().Move() != move {
			s.t.Fatalf("%s is not played: %v", move, s.Host.Failure())
		}
	}
	return s
}

func (s *sitting) scene() page.Scene {
	return s.board.Scene(page.Visit{L: i18n.English, Game: FourArmies}, s.Client)
}

// faces counts the pieces whose kind the board shows.
func (s *sitting) faces() (n int) {
	for _, p := range s.scene().Board.View.Pieces {
		if !p.NoPoint && p.Code != "." && p.Code != "?" {
			n++
		}
	}
	return n
}

func point(name string) game.Point {
	p, _ := game.ParsePoint(name)
	return p
}

func TestTheUsersArmyIsAtTheBottom(t *testing.T) {
	for seat, a := range junqi.Four.Colours {
		view := sit(t, junqi.Hidden, game.Seat(seat)).scene().Board.View
		if x, y := view.Centre(junqi.Four.Home(a, 0)); x != 6.5 || y != 16.5 {
			t.Errorf("the back left corner of %s is at %g, %g", a, x, y)
		}
	}
}

func TestEveryLevelOfTheEngineIsOffered(t *testing.T) {
	want := int(engine.Expert-engine.Easy) + 1
	if c := FourArmies.Computer; len(c.Levels) != want || len(c.Notes) != want || layouts.ExpertLevel != want {
		t.Errorf("the page has %v and %v, and sets the Expert up at level %d", c.Levels, c.Notes, layouts.ExpertLevel)
	}
}

func TestTheReportKeepsEveryCollisionOfTheLastRound(t *testing.T) {
	for mode, want := range map[junqi.Mode]string{
		junqi.Hidden:   "l11-k12: your Major general attacks; both fall.\ng12-f11: Blue piece and Purple piece both fall.\ni6-i7: Green piece moves one step.",
		junqi.Partners: "l11-k12: your Major general attacks; both fall.\ng12-f11: Blue piece and Purple Major general both fall.\ni6-i7: Green piece moves one step.",
	} {
		if got := sit(t, mode, 0).play("l11-k12 g12-f11 f9-g9 i6-i7").scene().Detail; got != want {
			t.Errorf("%s: %q", mode, got)
		}
	}
}

func TestTapsMakeAMoveAndSayWhyNot(t *testing.T) {
	for taps, want := range map[string]string{"l9 k9": "l9-k9", "l9 f9": "Your partner’s piece is on f9.", "q8": "Mines and the flag never move.", "i6": ""} {
		s, move := sit(t, junqi.Hidden, 0), ""
		for tap := range strings.FieldsSeq(taps) {
			move = s.board.Pick(s.Client, point(tap))
		}
		if got := move + s.scene().Alert; got != want {
			t.Errorf("%s: %q", taps, got)
		}
	}
}

func TestOnlyPeopleWithSecretsFromEachOtherNeedACover(t *testing.T) {
	for _, test := range []struct {
		mode    junqi.Mode
		people  []game.Seat
		covered bool
		faces   [2]int // on Red's turn, and on that of Blue, a computer
	}{
		{junqi.Hidden, []game.Seat{0}, false, [2]int{25, 25}},
		{junqi.Hidden, []game.Seat{0, 2}, true, [2]int{0, 0}},
		{junqi.Partners, []game.Seat{0, 2}, false, [2]int{50, 50}},
		{junqi.Partners, []game.Seat{0, 1}, true, [2]int{0, 0}},
		{junqi.Open, []game.Seat{0, 1}, false, [2]int{100, 100}},
		{junqi.Hidden, nil, false, [2]int{0, 0}},
	} {
		s := sit(t, test.mode, test.people...)
		covered, first := s.Covered(), s.faces()
		if faces := [2]int{first, s.play("l9-k9").faces()}; covered != test.covered || faces != test.faces {
			t.Errorf("%s between %v: the cover is %v, with %v faces", test.mode, test.people, covered, faces)
		}
	}
}

func TestAUserWhoIsOutWatchesOrSkips(t *testing.T) {
	s := sit(t, junqi.Hidden, 0)
	if s.Host.CanSkip() || !s.Snapshot().GoesOnWithout[0] || s.Resign() != nil || !s.Host.CanSkip() || s.Resigner() != game.Nobody || s.faces() != 0 {
		t.Fatalf("after Red resigns, %d faces show", s.faces())
	}
	screen := play.NewLocal(FourArmies, s.Host.Game().Route("/"))
	if card := screen.Cards(i18n.English)[0]; card.State != "out" || s.scene().Detail != "Red resigned, and is out." {
		t.Errorf("%+v and %q", card, s.scene().Detail)
	}
	s.play("i12-i11")
	s.World.Last().Answer("f9-g9", nil)
	s.World.Advance(800 * time.Millisecond)
	if s.Current().Move() != "i12-i11" {
		t.Error("one computer's move follows another's before that has been seen")
	}
	s.Host.Skip()
	s.World.Last().Answer("f9-g9", nil)
	s.World.Advance(0)
	if s.Current().Move() != "f9-g9" || s.Current().Number() != 2 || !s.Host.Skipping() {
		t.Errorf("skipping waits at move %d", s.Current().Number())
	}
	s.Host.Pause()
	if s.Host.Skipping() {
		t.Error("Stop does not end it")
	}
}

func TestAClockTakesOneArmyOutAndTheEndingSaysSo(t *testing.T) {
	s := sitWithClocks(t, table.TimeControl{Base: time.Minute}, junqi.Open, 1, 3)
	s.play("l9-k9").World.Advance(time.Minute)
	if now := s.Current(); now.Result().Over || !now.IsOut(3) || now.Declaration() != "move.out-of-time" || FourArmies.MoveName(i18n.English, now) != "Blue ran out of time" {
		t.Fatalf("after %s: %+v", now.Move(), now.Seating())
	}
	s.play("f9-g9")
	if s.Snapshot().GoesOnWithout[1] || s.Resign() != nil {
		t.Fatal("Green cannot end the game")
	}
	if e := play.EndingOf(i18n.English, FourArmies, s.Client, s.Here()); e.Mood != play.Lost || e.Detail != "Green resigned, and Blue ran out of time · Easy won" {
		t.Errorf("%+v", e)
	}
}

func TestAPartnerWhoIsAComputerFollowsAnOfferOfADraw(t *testing.T) {
	s := sit(t, junqi.Hidden, 0)
	_ = s.OfferDraw()
	var asked []junqi.Colour
	for s.Host.Thinking() {
		asked = append(asked, s.World.Last().View.(junqi.View).Viewer)
		s.World.Reply(game.AgreedDraw)
	}
	if !slices.Equal(asked, []junqi.Colour{junqi.Green, junqi.Blue}) || !s.Current().Result().Drawn {
		t.Errorf("%v are asked", asked)
	}
}

func TestNobodyCanTypeAnotherArmyOut(t *testing.T) {
	if s := sit(t, junqi.Hidden, 0); s.Play(junqi.Leave(junqi.Green, junqi.Resigned)) == nil || s.Play(junqi.Leave(junqi.Green, junqi.OutOfTime)) == nil {
		t.Error("it is taken")
	}
}

func TestAReplayShowsEachViewAndLeavesTheGameAlone(t *testing.T) {
	s := sit(t, junqi.Hidden, 0).play("l9-k9 g12-f11 f9-g9 i6-i7")
	if replay.Open(s.Host.Game()) != nil {
		t.Fatal("a game with secrets has a replay")
	}
	_ = s.OfferDraw()
	s.World.Reply(game.AgreedDraw)
	s.World.Reply(game.AgreedDraw)
	r := replay.Open(s.Host.Game())
	next, _ := r.NextCollision()
	r.ShowPly(next)
	var told []string
	for _, r.Viewer = range []junqi.Colour{junqi.Nobody, junqi.Blue, junqi.Red} {
		told = append(told, r.Display(false).Latest(i18n.English))
	}
	r.SeesPartner = true
	const want = "[g12-f11: Blue Major general and Purple Major general both fall. g12-f11: Blue Major general and Purple piece both fall. " +
		"g12-f11: Blue piece and Purple piece both fall. g12-f11: Blue piece and Purple Major general both fall.]"
	if got := fmt.Sprint(append(told, r.Display(false).Latest(i18n.English))); got != want {
		t.Error(got)
	}
	if again, _ := saved.Open(FourArmies.Rules, s.Host.Game().ID()); !again.Current().Result().Over {
		t.Error("the game has left its end")
	}
}

func TestAReplayLeavesOutABranchThatIsNotOver(t *testing.T) {
	s := sit(t, junqi.Hidden, 0).play("l9-k9 i12-i11 f9-g9 i6-i7")
	_ = s.Undo()
	_ = s.play("l11-k12 g12-f11 f9-g9 i6-i7").OfferDraw()
	s.World.Reply(game.AgreedDraw)
	s.World.Reply(game.AgreedDraw)
	r := replay.Open(s.Host.Game())
	for at := range r.Start().All() {
		r.Show(at)
		if len(at.Next()) > 1 || at.State() == nil {
			t.Fatalf("the replay branches after move %d", at.Ply())
		}
	}
	if got := r.Line(); len(got) != 6 || got[1].Move() != "l11-k12" {
		t.Errorf("the replay has %d positions", len(got))
	}
}

func TestTheBoardTurnsToWhoeverIsHandedTheDevice(t *testing.T) {
	s := sit(t, junqi.Hidden, 0, 2)
	var nearest []junqi.Colour
	for _, move := range []string{"l9-k9", "i12-i11", "f9-g9", "i6-i7"} {
		nearest = append(nearest, playing.OfClient(s.play(move).Client, false).Nearest)
	}
	if !slices.Equal(nearest, []junqi.Colour{junqi.Red, junqi.Purple, junqi.Purple, junqi.Red}) {
		t.Errorf("it faces %v", nearest)
	}
}

func TestARematchOfFourKeepsTheUsersArmyAndTheRules(t *testing.T) {
	s := sit(t, junqi.Partners, 1)
	if d := newOptions(junqi.Four, s.Current().View(), ""); d.Prepare([]game.Seat{2}) != nil || d.Layouts[2] != layouts.Stock()[0].Layout || d.Choices() != "partners last" {
		t.Errorf("got %s", d.Text())
	}
}

// The fixture is what users have stored. It must never be changed to suit the code.
func TestAStoredGameStillOpens(t *testing.T) {
	const layout = "CGDGC/A.H.B/XI.IX/E.F.E/DMFIG/MZMHH"
	store.Use(store.Memory{"sanqi.doc.game.a": `{"version":1,"data":{"game":"junqi4","rule":"hidden-mines-fall","start":"` + strings.Repeat(layout+" ", 3) + layout +
		`","moves":"l11-k12.event-blue-time.f9-g9.i6-i7","levels":[0,3,3,3],"extra":{"guesses.red":"i6=1"}}}`})
	g, err := saved.Open(FourArmies.Rules, "a")
	if err != nil {
		t.Fatal(err)
	}
	s := &sitting{Sitting: hosttest.At(g)}
	if label := s.scene().Board.View.Labels[point("i7")]; !s.CanMove() || s.Players()[1].Level != 3 || !s.Current().IsOut(3) || label.Text != "1?" {
		t.Errorf("%+v, with the guess %q", s.Current().Seating(), label.Text)
	}
}
