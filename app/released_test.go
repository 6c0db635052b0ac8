package app

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"sanqi/app/internal/games/gomoku"
	"sanqi/app/internal/games/tomek"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/store"
	"sanqi/rules/diag"
	"sanqi/rules/game"
)

func open(t *testing.T, rules game.Definition, id string) *saved.Game {
	t.Helper()
	m, err := saved.Open(rules, id)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// The fixture is what users have stored. It must never be changed to suit the code.
func TestFormat1StillOpens(t *testing.T) {
	store.Use(store.Memory{})
	file, err := os.ReadFile("testdata/backup-1.json")
	if err != nil {
		t.Fatal(err)
	}
	if added, err := store.Import(file, nil); added != 3 || err != nil {
		t.Fatalf("added %d, %v", added, err)
	}

	m := open(t, gomoku.Game.Rules, "renju")
	record, _ := m.Export()
	if record.Name != "练习 <1>" || record.Names[1] != "White side" || record.Event != "Club night" || m.End().Line()[1].Comment() != "天元" ||
		m.Current().Move() != "i7" || m.End().Move() != "g9" || m.Current().Variations()[1].Labels()[0].Text != "A" {
		t.Errorf("renju: %+v", record)
	}
	if !m.IsStudy() || m.End().Line()[3].Move() != "i7" {
		t.Error("renju is no longer a record")
	}
	m = open(t, tomek.Game.Rules, "tomek")
	if r := m.Current().Result(); m.Current().State().String() != "T.../.O../..O./XX.O" || !r.Over || r.Winner != game.Second ||
		!slices.Equal(m.Players().Levels(), []int{0, 4}) || m.Seed() != 4000000000 {
		t.Errorf("tomek: %+v at %s", m.Players(), m.Current().State())
	}
	m = open(t, gomoku.Game.Rules, "resigned")
	if now := m.Current(); now.Declaration() != game.Resigns || now.Result().Winner != game.Second || !strings.HasPrefix(now.State().String(), "x......../") {
		t.Errorf("resigned: %+v", now.Result())
	}
}

// This fixture must not be changed either.
func TestBooksAndOpeningRulesOfFormat1StillOpen(t *testing.T) {
	store.Use(store.Memory{})
	file, err := os.ReadFile("testdata/backup-clubs-1.json")
	if err != nil {
		t.Fatal(err)
	}
	if added, err := store.Import(file, nil); added != 3 || err != nil {
		t.Fatalf("added %d, %v", added, err)
	}
	const whole = "h8.h9.i9.Li9_QQ.B1.j9.C5q6L5pyI.B2.i9.i7.g10.B3.i8.a1.H"
	if record, _ := open(t, gomoku.Game.Rules, "book").Export(); record.Tree.String() != whole {
		t.Errorf("book: %s", record.Tree)
	}
	if now := open(t, gomoku.Game.Rules, "soosyrv").Current(); now.Number() != 5 || now.Move() != "g7" || now.Seating().Sides[0] != game.Second {
		t.Errorf("soosyrv: move %d, %+v", now.Number(), now.Seating())
	}
}

// fromFragment opens an address as its game's play screen would.
func fromFragment(fragment string) (m *saved.Game, rules game.Definition, err error) {
	route := nav.Parse(fragment)
	p, ok := allPlaces().at(route.Path)
	if !ok || p.game == nil {
		return nil, rules, nil
	}
	m, err = saved.FromRoute(p.game.Rules, route)
	return m, p.game.Rules, err
}

func TestLinksAreWrittenAsTheyWereReleased(t *testing.T) {
	store.Use(store.Memory{})
	for _, link := range []string{
		"#/gomoku/play?rule=renju&start=15&moves=h8.i9",
		"#/gomoku/play?rule=standard&start=x......../" + strings.Repeat("........./", 7) + ".........+x",
		"#/tomek/play?start=T.../..../..../....+O&first=b&second=w&moves=b3",
	} {
		m, rules, err := fromFragment(link)
		if err != nil {
			t.Fatalf("%s: %v", link, err)
		}
		record, _ := m.Export()
		record.Date = "" // a link without moves starts a game today
		m, err = saved.Import(rules, record)
		if err != nil || m.Link(nav.Parse(link).Path).String() != link {
			t.Errorf("%s is written as %s, %v", link, m.Link(nav.Parse(link).Path), err)
		}
	}
}

func TestBrokenLinks(t *testing.T) {
	store.Use(store.Memory{})
	for _, link := range []string{"gomoku/play?rule=go", "gomoku/play?start=8", "gomoku/play?start=x./..", "tomek/play?start=X", "junqi/play?rule=open"} {
		if m, _, err := fromFragment("#/" + link); m != nil || !errors.Is(err, diag.New("saved.broken-link")) {
			t.Errorf("%s: got %+v, %v", link, m, err)
		}
	}
}

func FuzzLink(f *testing.F) {
	f.Add("#/gomoku/play?rule=renju&start=9&moves=e5.e6.B1.d4.H")
	f.Add("#/tomek/play?start=T.../..../..../....+O&moves=b3")
	f.Fuzz(func(t *testing.T, fragment string) {
		store.Use(store.Memory{})
		m, rules, _ := fromFragment(fragment)
		if m == nil {
			return
		}
		m.Keep()
		if again := open(t, rules, m.ID()); again.Link("/") != m.Link("/") || again.Current().State().String() != m.Current().State().String() {
			t.Errorf("%s came back as %s", m.Link("/"), again.Link("/"))
		}
	})
}
