package play

import (
	"errors"
	"slices"
	"testing"

	"sanqi/app/i18n"
	"sanqi/app/internal/client"
	"sanqi/app/internal/host/hosttest"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen/newgame"
	"sanqi/app/internal/store"
	"sanqi/app/internal/think/thinktest"
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/table"
	"sanqi/rules/table/tabletest"
)

// testBoard advises in a game whose start is "values".
type testBoard struct{}

func (testBoard) Pick(_ *client.Client, p game.Point) string { return p.String() }
func (testBoard) Release()                                   {}

func (testBoard) Scene(_ page.Visit, c *client.Client) page.Scene {
	return page.Scene{Advises: c.Current().State().String() == "values"}
}

// options has only a start. The play screen asks for no more of the options.
type options struct {
	page.Options
	rules    game.Definition
	position string
}

func (d options) Start() (game.State, error) { return d.rules.ReadStart("", d.position) }
func (d options) Text() string               { return d.position }
func (options) Recall(string)                {}

// A visit is a running Local in an empty browser.
type visit struct {
	*Local
	world   *thinktest.World
	history *nav.Memory
}

func newVisit(secrecy game.Secrecy, query string) visit {
	return visitTo(tabletest.Rules(2, secrecy), query)
}

func visitTo(rules game.Definition, query string) visit {
	store.Use(store.Memory{})
	saved.Use(func(string) (game.Definition, bool) { return rules, true })
	g := &page.Game{
		Rules: rules, NewBoard: func() page.PlayBoard { return testBoard{} },
		Computer: page.Computer{Levels: []string{"Easy", "Medium", "Hard"}},
		Look: page.Look{Side: func(_ i18n.Lang, _ game.View, side game.Side) page.Figure {
			return page.Figure{Name: []string{"North", "South"}[side]}
		}},
		NewSheetPart: func(_ game.View, position string) (page.SheetPart, error) {
			return page.SheetPart{Options: options{rules: rules, position: position}}, nil
		},
	}
	if query == "" {
		newgame.Blank(g).MakeCurrent()
	}
	return visit{Local: &Local{Controller: Controller{game: g}}, history: nav.UseMemory("#/turns/play" + query)}.reload()
}

// reload loads the screen again from the address and the store.
func (v visit) reload() visit {
	v.Local, v.world = NewLocal(v.game, nav.Current()), new(thinktest.World)
	v.Run(&v.world.Engine, &v.world.Timer)
	return v
}

// newGame opens a game in which people have some seats, and computers of a level the others.
func (v visit) newGame(level int, people ...game.Seat) {
	v.begin("", table.Against(level, len(v.Client.Players()), people...), table.TimeControl{})
}

func (v visit) begin(position string, players table.Players, control table.TimeControl) {
	start, _ := v.game.Rules.ReadStart("", position)
	v.Open(hosttest.NewGame(v.game.Rules, start, players, control), nil)
}

func TestWithNoGameTheSheetTakesTheScreensPlace(t *testing.T) {
	if v := newVisit(game.NothingHidden, "?"); !slices.Equal(v.history.Fragments, []string{"#/turns/new"}) {
		t.Errorf("the history is %v", v.history.Fragments)
	}
	if v := newVisit(game.NothingHidden, "?id=gone"); v.Problem == nil || v.history.Fragment() != "#/turns/play?id=gone" {
		t.Errorf("a game that is missing leads to %s, with the problem %v", v.history.Fragment(), v.Problem)
	}
}

func TestTheFirstMoveStoresTheGameAndNamesItInTheAddress(t *testing.T) {
	v := newVisit(game.NothingHidden, "?rule=any")
	if v.Game().ID() != "" || v.history.Fragment() != "#/turns/play?rule=any" {
		t.Errorf("before any move the address is %s", v.history.Fragment())
	}
	v.Pick(game.Point{})
	if !slices.Equal(v.history.Fragments, []string{"#/turns/play?id=" + v.Game().ID()}) {
		t.Errorf("the history is %v", v.history.Fragments)
	}
}

func TestBackReturnsToTheGameBeforeAndStopsTheComputer(t *testing.T) {
	v := newVisit(game.NothingHidden, "")
	v.Type("A 1")
	first := v.Game().ID()
	v.newGame(1, 1)
	second := v.Client
	v.history.Back()
	v.FollowAddress()
	v.world.Reply("a1")
	if v.Game().ID() != first || len(v.world.Searches) != 1 || second.Current().Ply() != 0 {
		t.Errorf("the board has %s, after %d searches", v.Game().ID(), len(v.world.Searches))
	}
}

func TestNewGamesThatAreNotPlayedDoNotPileUp(t *testing.T) {
	v := newVisit(game.NothingHidden, "")
	v.newGame(0)
	first := v.Game().ID()
	v.newGame(0)
	if first == "" || v.Game().ID() != first || len(v.history.Fragments) != 1 {
		t.Errorf("%s was followed by %s, in the history %v", first, v.Game().ID(), v.history.Fragments)
	}
}

func TestALinkIsStoredOnlyWhenItIsKept(t *testing.T) {
	v := newVisit(game.NothingHidden, "?moves=a1.z9")
	v.Undo()
	if !v.IsLinked() || v.Game().ID() != "" || !errors.Is(v.Problem, diag.New("saved.broken-link")) {
		t.Fatalf("stored as %q, with the problem %v", v.Game().ID(), v.Problem)
	}
	v.Keep()
	if v.IsLinked() || v.Problem != nil || nav.Current().Get("id") != v.Game().ID() || len(v.history.Fragments) != 2 {
		t.Errorf("the history is %v", v.history.Fragments)
	}
}

func TestARefusalLastsUntilTheBoardChanges(t *testing.T) {
	v := newVisit(game.NothingHidden, "")
	if v.Type("resign-2") || v.Type(" ") || v.Refusal() != nil {
		t.Errorf("what is not a move gives %v", v.Refusal())
	}
	if v.Type("z9") || !errors.Is(v.Refusal(), diag.New("game.no-such-point")) {
		t.Errorf("an illegal move gives %v", v.Refusal())
	}
	if !v.Type("a1") || v.Refusal() != nil {
		t.Errorf("a legal move leaves %v", v.Refusal())
	}
}

func TestASetUpPositionLeadsToTheSheetInPlaceOfThisAddress(t *testing.T) {
	v := newVisit(game.NothingHidden, "?p=here")
	if !slices.Equal(v.history.Fragments, []string{"#/turns/new?p=here"}) || v.Game().ID() != "" {
		t.Errorf("the history is %v, and the game is stored as %q", v.history.Fragments, v.Game().ID())
	}
}

func TestTheUserKeepsTheMoveAndCanSwapSeats(t *testing.T) {
	v := newVisit(game.NothingHidden, "")
	v.Type("a1")
	v.SetLevel(3)
	if v.Client.Holder() != 1 || v.Thinking() {
		t.Fatalf("the user has seat %d", v.Client.Holder())
	}
	v.Type("a1")
	v.Undo()
	v.SwapSeats()
	if v.Client.Holder() != 0 || !v.Thinking() || v.world.Last().Level != 3 {
		t.Errorf("the user has seat %d", v.Client.Holder())
	}
}

func TestResigningAsksFirstWhereItShowsSecrets(t *testing.T) {
	for secrecy, asks := range map[game.Secrecy]bool{game.NothingHidden: false, game.HiddenFromAll: true} {
		v := newVisit(secrecy, "")
		v.AskToResign()
		if v.Resigning != asks || v.Client.Current().Result().Over == asks {
			t.Errorf("secrecy %d: asking %v", secrecy, v.Resigning)
		}
	}
}

func TestChangingTheLevelLeavesPartnersInTheirSeats(t *testing.T) {
	v, rules := newVisit(game.HiddenBySeat, ""), tabletest.Rules(4, game.HiddenBySeat)
	start, _ := rules.ReadStart("", "")
	v.Open(hosttest.NewGame(rules, start, table.Against(1, 4, 0, 2), table.TimeControl{}), nil)
	v.SetLevel(3)
	if !slices.Equal(v.Client.Players(), table.Against(3, 4, 0, 2)) {
		t.Errorf("the players are %v", v.Client.Players())
	}
}

func TestAnotherOpponentAfterTheEndPlaysInANewGame(t *testing.T) {
	v := newVisit(game.NothingHidden, "")
	v.SetLevel(1)
	v.Resign()
	finished := v.Game().ID()
	v.SetLevel(2)
	if v.Game().ID() != finished {
		t.Fatal("a game has begun from the end of another")
	}
	v.Undo()
	v.SetLevel(3)
	v.SwapSeats()
	if form := newgame.NewController(v.game, newgame.Route(v.game, "")).Form; form.Level != 3 || form.Seat != 1 || !v.Game().Assisted() {
		t.Errorf("the form is %+v", form)
	}
	v.history.Back()
	v.FollowAddress()
	if players := v.Client.Players(); !slices.Equal(players, table.Against(1, 2, 0)) || !v.Client.Snapshot().IsOver() {
		t.Errorf("the finished game is between %v", players)
	}
}

func TestGoingOnAfterTheEndStartsANewGameAndSaysSo(t *testing.T) {
	for name, goOn := range map[string]func(visit){
		"Go on":  func(v visit) { v.Client.Show(v.Client.Current().Before()); v.GoOn(); v.GoOn() },
		"a move": func(v visit) { v.Undo(); v.Type("z9"); v.Type("b1") },
	} {
		v := newVisit(game.NothingHidden, "")
		v.newGame(1, 0)
		playOut(v)
		finished := v.Game()
		goOn(v)
		v.wantReply(t, "new, assisted game")
		games, _ := saved.List(9)
		again, err := saved.Open(v.game.Rules, finished.ID())
		if len(games) != 2 || err != nil || again.Assisted() || !again.Result().Over || again.Start().Size() != tabletest.Length {
			t.Errorf("%s: there are %d games, and the finished one has changed: %v", name, len(games), err)
		}
		if id := nav.Current().Get("id"); id == finished.ID() || id != v.Game().ID() || !v.Game().Assisted() {
			t.Errorf("%s: the address is %s", name, nav.Current())
		}
	}
}

func TestAMoveInAStoredRecordLeavesItAndSaysSo(t *testing.T) {
	v := newVisit(game.NothingHidden, "?moves=a1.a1")
	v.Keep()
	record := v.Game().ID()
	v.Undo()
	v.Type("b1")
	v.wantReply(t, "The record stays")
	v.Type("a1")
	v.wantReply(t, "")
	v.history.Back()
	v.FollowAddress()
	if g := v.Game(); g.ID() != record || !g.IsStudy() || g.Start().Size() != 2 {
		t.Errorf("Back leads to %s, with %d moves", g.ID(), g.Start().Size())
	}
}

func TestABoardThatAdvisesCountsAsHelpAgainstTheComputer(t *testing.T) {
	for position, helped := range map[string]bool{"": false, "values": true} {
		v := newVisit(game.NothingHidden, "")
		v.begin(position, table.Against(1, 2, 0), table.TimeControl{})
		v.Scene(page.Visit{})
		if got := v.reload().Game().Assisted(); got != helped {
			t.Errorf("%q: assisted is %v", position, got)
		}
	}
}
