package app

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/client"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen/newgame"
	"sanqi/app/internal/screen/play"
	"sanqi/app/internal/screen/settings"
	"sanqi/app/internal/store"
	"sanqi/app/internal/store/storetest"
	"sanqi/app/internal/think/thinktest"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// This file adds a game of three seats with a secret, and changes no shared code.
//
// A coin lies under one of five cups, and only the keeper knows which. The keeper
// and two seekers lift cups in turn. The seekers win by finding the coin, and the
// keeper, who may not lift its cup, if only that one is left.

const (
	cups   = 5
	keeper = game.Seat(0)
)

type coinState struct {
	coin   int
	lifted [cups]bool
	toAct  game.Seat
}

func cupName(cup int) string { return game.Point{Col: cup}.String() }

func (s coinState) Turn() game.Side { return game.Side(min(s.toAct, 1)) }
func (s coinState) String() string  { return "coin-under-" + strconv.Itoa(s.coin) }

func (s coinState) Result() game.Result {
	switch {
	case s.lifted[s.coin]:
		return game.Result{Over: true, Winner: game.Second, Reason: "coin.found"}
	case strings.Count(fmt.Sprint(s.lifted), "false") == 1:
		return game.Result{Over: true, Winner: game.First, Reason: "coin.kept"}
	}
	return game.Result{}
}

func (s coinState) Moves() (moves []string) {
	for cup, lifted := range s.lifted {
		if !lifted && !s.Result().Over && (s.toAct != keeper || cup != s.coin) {
			moves = append(moves, cupName(cup))
		}
	}
	return moves
}

func (s coinState) Play(move string) (game.State, error) {
	if !slices.Contains(s.Moves(), move) {
		return nil, diag.New("game.taken", move)
	}
	p, _ := game.ParsePoint(move)
	s.lifted[p.Col], s.toAct = true, (s.toAct+1)%3
	return s, nil
}

// A coinView holds each cup's piece: "." once lifted, "$" for the coin, or "?".
type coinView [cups]string

var coinRules = game.Definition{
	Name: "coin",
	ReadStart: func(_, position string) (game.State, error) {
		var s coinState
		_, err := fmt.Sscanf(position, "coin-under-%d", &s.coin)
		return s, err
	},
	WriteStart: func(s game.State) (rule, position string) { return "", s.String() },
	Seating: func(s game.State) game.Seating {
		return game.Seating{Sides: []game.Side{game.First, game.Second, game.Second}, ToAct: s.(coinState).toAct}
	},
	Secrecy: func(game.State) game.Secrecy { return game.HiddenBySeat },
	View: func(state game.State, seat game.Seat) game.View {
		s, view := state.(coinState), coinView{}
		for cup, lifted := range s.lifted {
			view[cup] = map[bool]string{false: "?", true: "."}[lifted]
		}
		if seat == keeper || s.lifted[s.coin] {
			view[s.coin] = "$"
		}
		return view
	},
	WriteView: func(v game.View) string {
		view := v.(coinView)
		return strings.Join(view[:], " ")
	},
	ReadView: func(text string) (game.View, error) {
		var view coinView
		copy(view[:], strings.Fields(text))
		return view, nil
	},
}

type coinOptions struct{ coin int }

func (coinOptions) Fields(i18n.Lang) []app.UI    { return nil }
func (d coinOptions) Start() (game.State, error) { return coinState{coin: d.coin}, nil }
func (coinOptions) Choices() string              { return "" }
func (coinOptions) Recall(string)                {}
func (coinOptions) Text() string                 { return "" }
func (coinOptions) Resume(string) error          { return nil }

type coinBoard struct{}

func (coinBoard) Release()                                   {}
func (coinBoard) Pick(_ *client.Client, p game.Point) string { return p.String() }

func (coinBoard) Scene(v page.Visit, c *client.Client) page.Scene {
	b := &board.Board{L: v.L, View: board.View{Look: "coin", Cols: cups, Rows: 1}}
	for _, code := range c.Current().View().(coinView) {
		b.View.Pieces = append(b.View.Pieces, board.Piece{Code: code, Spoken: code})
	}
	return page.Scene{Board: b}
}

// coinWords stands for the folder's messages/.
var coinWords = fstest.MapFS{"messages/en/coin.json": {Data: []byte(`{
		"name.coin": "Find the coin", "about.coin": "Five cups.", "coin.level": "Lucky",
		"coin.side.0": "Keeper", "coin.side.1": "Seekers", "coin.seat.0": "Keeper", "coin.seat.1": "Left seeker", "coin.seat.2": "Right seeker",
		"coin.found": "The coin is found.", "coin.kept": "The coin stays hidden."}`)}}

var coinGame = &page.Game{
	Rules:   coinRules,
	Art:     func() string { return "$" },
	Screens: []page.Entry{newgame.Entry(), play.Entry(), {Name: page.Review, Title: "review.title", Under: page.Play, Build: play.Entry().Build}},
	Look: page.Look{
		Side: func(l i18n.Lang, _ game.View, side game.Side) page.Figure {
			return page.Figure{Name: l.T(fmt.Sprint("coin.side.", side)), Swatch: "cup"}
		},
		Seat: func(l i18n.Lang, _ game.View, seat game.Seat) page.Figure {
			return page.Figure{Name: l.T(fmt.Sprint("coin.seat.", seat)), Swatch: "cup"}
		},
	},
	Computer: page.Computer{Levels: []string{"coin.level"}, Write: func(v game.View) (string, string) { return "", fmt.Sprint(v) }},
	NewSheetPart: func(game.View, string) (page.SheetPart, error) {
		return page.SheetPart{Options: coinOptions{coin: 3}}, nil
	},
	NewBoard: func() page.PlayBoard { return coinBoard{} },
}

// The rest of the file is the test.

// withCoinGame is the one line that adds the game, and an empty browser.
func withCoinGame(t *testing.T) {
	before := games
	games = append(slices.Clone(games), coinGame)
	t.Cleanup(func() { games = before })
	i18n.AddMessages(coinWords)
	store.Use(store.Memory{})
	saved.Use(rulesOf)
	nav.UseMemory("#/coin/play")
}

// startAmongPeople fills in the sheet for a game with no computer.
func startAmongPeople() {
	nav.Go(newgame.Route(coinGame, ""))
	sheet := newgame.NewController(coinGame, nav.Current())
	sheet.Form.People = true
	sheet.Submit()
}

// loadPlay opens the play screen from the address and the store, as a reload does.
func loadPlay() (*play.Local, *thinktest.World) {
	c, world := play.NewLocal(coinGame, nav.Current()), new(thinktest.World)
	c.Run(&world.Engine, &world.Timer)
	return c, world
}

// wantPage draws the whole page afresh, and looks for texts in it. It returns the page.
func wantPage(t *testing.T, texts ...string) string {
	t.Helper()
	s := &shell{prefs: settings.Preferences{Lang: i18n.English}}
	tester := app.NewServerTester(s)
	defer tester.Close()
	html := app.HTMLString(s)
	for _, text := range texts {
		if !strings.Contains(html, text) {
			t.Errorf("%s lacks %q:\n%s", nav.Current(), text, html)
		}
	}
	return html
}

func lift(c *play.Local, cup int) {
	c.Client.Uncover(c.Client.Current())
	c.Pick(game.Point{Col: cup})
}

// takeBack undoes a move. Every lifted cup reveals something, so each person must agree.
func takeBack(c *play.Local) {
	c.Undo()
	for _, seat := range c.Client.Asked() {
		c.Client.Agree(seat)
	}
}

func cupsSeen(c *play.Local) string {
	view := c.Client.Current().View().(coinView)
	return strings.Join(view[:], "")
}

func TestThreePeoplePlayANewGame(t *testing.T) {
	withCoinGame(t)
	startAmongPeople()
	c, _ := loadPlay()
	wantPage(t, "Pass the device to Keeper")
	for cup, want := range []string{"???$?", ".????", "..???"} {
		covered := cupsSeen(c)
		c.Client.Uncover(c.Client.Current())
		if strings.Contains(covered, "$") || cupsSeen(c) != want {
			t.Errorf("seat %d is handed %s, and then sees %s", cup, covered, cupsSeen(c))
		}
		lift(c, cup)
	}
	takeBack(c)

	c, _ = loadPlay()
	html := wantPage(t, "Assisted", "Pass the device to Right seeker", "Move 2: Left seeker, b1", `data-ply="3"`)
	if strings.Contains(html+nav.Current().String(), "coin-under") || strings.Contains(html, "$") {
		t.Errorf("the page at %s gives the coin away:\n%s", nav.Current(), html)
	}
	lift(c, 3)
	wantPage(t, "Seekers wins", "The coin is found.", `data-piece="$"`, `data-variation="c1"`)

	link := c.Game().Link("/coin/play")
	nav.Go(nav.To("/games"))
	wantPage(t, "Find the coin", "3 moves", "Seekers wins", "Assisted")
	nav.Go(nav.To("/"))
	wantPage(t, "Five cups.", `href="#/coin/new"`)
	store.Use(store.Memory{})
	nav.Go(link)
	wantPage(t, "Seekers wins", "This game came from a link.")
}

func TestOnePersonPlaysANewGameWithTwoComputers(t *testing.T) {
	withCoinGame(t)
	nav.Go(newgame.Route(coinGame, ""))
	sheet := newgame.NewController(coinGame, nav.Current())
	sheet.Form.People, sheet.Form.Level, sheet.Form.Seat = false, 1, 1
	sheet.Submit()
	c, world := loadPlay()
	world.Reply("a1")
	c.Pick(game.Point{Col: 1})

	c, world2 := loadPlay()
	world2.Reply("c1")
	var asked []string
	for _, search := range slices.Concat(world.Searches[:1], world2.Searches) {
		asked = append(asked, coinGame.MoveRequest(search.Question).Position)
	}
	if got := strings.Join(asked, " "); got != "[? ? ? $ ?] [. . ? ? ?] [. . . $ ?]" || cupsSeen(c) != "...??" {
		t.Errorf("the computers were shown %s, and the person %s", got, cupsSeen(c))
	}
	takeBack(c)
	wantPage(t, "Your move (Left seeker)", "Move 1: Keeper, a1")
}

func TestASavedGameOfAnUnknownKindIsReportedAndKept(t *testing.T) {
	withCoinGame(t)
	startAmongPeople()
	c, _ := loadPlay()
	lift(c, 0)
	backup, _ := storetest.Export()

	games = games[:len(games)-1] // as in a release that lacks it
	nav.Go(nav.To("/games"))
	wantPage(t, "this version does not know, “coin”")
	nav.Go(c.Game().Route(games[0].Path(page.Play)))
	wantPage(t, "of another kind, “coin”")
	if after, _ := storetest.Export(); after[0] != backup[0] {
		t.Errorf("%s became %s", backup, after)
	}
}
