package saved_test

import (
	"net/url"
	"testing"
	"time"
	"unicode/utf8"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/saved/savedtest"
	"sanqi/rules/game"
)

// use does with a stored game what the screens would, and opens it again afterwards.
func use(t *testing.T, g *saved.Game) {
	g.ReviewedLine()
	savedtest.Scores()
	if _, err := g.Export(); err != nil {
		t.Fatal(err)
	}
	if again := savedtest.Follow(t, open, g.Link("/").With("rule", "any")); !again.End().SameMoves(g.End()) {
		t.Fatalf("%s opens as %s", g.Link("/"), again.Link("/"))
	}
	a := analyse(t, savedtest.Reload(t, g))
	_ = a.Play("c1") // the game may be over
	s := savedtest.Sit(t, savedtest.Reload(t, g))
	s.SetCursor(s.Host.Shown())
	for seat := range game.Seat(len(s.Players())) {
		s.TimeLeft(seat)
	}
	_ = s.Play("a1") // it may be nobody's turn here
	s.World.Advance(time.Second)
	_ = s.Undo()
	_ = s.Resign()
	for _, listed := range savedtest.List() {
		savedtest.Check(t, listed.Err)
		byID(t, listed.ID)
	}
}

func FuzzLinkIsKeptAndPlayed(f *testing.F) {
	f.Add("start=s&moves=a1.b1.B1.c1.H&first=b&result=draw&result-at=2&result-points=a1&clock=3%2B2&assisted=yes")
	f.Add("start=s&named=5&name=n&levels=0.2&seed=7&help=advice.undo&first-moves=a1&undone=1&moved=4&clock=3%2B2&times=3uw0-3uw0.-3v00&spent=900&uid=abc&moves=a1.b1.H.c1")
	f.Add("levels=2.0&undone=9&played-with=1&uid=a~b&moves=a1.S.B1.b1.resign-1")
	f.Add("start=s&levels=0.0&clock=0.1")
	f.Add("start=s&packed=12681991164648945898303462841880294250609091165382489")
	f.Fuzz(func(t *testing.T, query string) {
		emptyStore()
		route := nav.Parse("#/?" + query)
		g, _ := saved.FromRoute(open, route)
		if g == nil || !saved.IsLink(route) {
			return
		}
		g.Keep()
		plain, _ := url.QueryUnescape(g.Link("/").String()) // a link is escaped soundly
		isText := utf8.ValidString(plain)                   // JSON replaces bytes that are not
		if again := savedtest.Reload(t, g); isText && again.Link("/") != g.Link("/") {
			t.Fatalf("%s came back as %s", g.Link("/"), again.Link("/"))
		}
		use(t, g)
	})
}

func FuzzVersion1(f *testing.F) {
	f.Add(`"moves":"a1.b1.c1","level":2,"computer":1,"seed":7,"taken-back":1,"assisted":true,"times":[[1,2],[3]],"extra":{"clock":"3+2"}`, "7 advice", "")
	f.Add(`"moves":"a1.H.b1.B1.c1","record":true,"players":["a","b","c"],"extra":{"result":"draw","result-at":"2","copied":"x"}`, "", "5 1 0 1")
	f.Add(`"moves":"a1.resign-1","levels":[0,3,1],"help":["record"],"record":true,"extra":{"played-from":"1","guesses.red":"x"}`, "0 undo", "13 1 0 0")
	f.Fuzz(func(t *testing.T, fields, help, shown string) {
		memory, text := emptyStore(), version1(fields)
		memory[key("a")], memory["sanqi.help.a"], memory["sanqi.shown.a"] = text, help, shown
		g, err := saved.Open(open, "a")
		if err == nil {
			use(t, g)
		} else if memory[key("a")] != text {
			t.Errorf("it cannot be opened, and has become %s", memory[key("a")])
		}
	})
}
