package home

import (
	"testing"
	"time"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/gomoku"
	"sanqi/app/internal/games/tomek"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/saved/savedtest"
	"sanqi/app/internal/screen/screentest"
	"sanqi/rules/table"
)

func TestMain(m *testing.M) {
	screentest.AddMessages("../../games")
	m.Run()
}

const (
	continueLink = `[data-action="continue"]`
	dailyLink    = `[data-action="daily"]`
)

var (
	games   = []*page.Game{tomek.Game, gomoku.Game}
	someDay = time.Date(2026, 3, 4, 12, 0, 0, 0, time.UTC)
)

func emptyDevice() { savedtest.Device(tomek.Game.Rules, gomoku.Game.Rules) }

// loaded returns the top of the home screen, once it has read what is stored.
func loaded(t *testing.T) screentest.View {
	top := &today{L: i18n.English}
	read := top.c.Load(i18n.English, games, someDay)
	show := read()
	show()
	return screentest.Of(t, top.Render)
}

func TestANewcomerIsOfferedOnlyThePuzzle(t *testing.T) {
	emptyDevice()
	v := loaded(t)
	v.WantCount(continueLink, 0)
	v.WantCount(".tagline", 1)
	v.WantAttr(dailyLink, "href", "#/gomoku/puzzles?id=daily")
}

func TestTheLastGameThatIsNotOverIsContinued(t *testing.T) {
	emptyDevice()
	screentest.Play(t, tomek.Game, "a1 b2")
	savedtest.Check(t, screentest.Play(t, gomoku.Game, "h8").Resign())
	v := loaded(t)
	v.WantContains(continueLink, "Tomek")
	v.WantText(".offered-mark", i18n.English.T("home.move", 3))
	screentest.Open(t, tomek.Game, v.Attr(continueLink, "href")).WantPiece("b2", "O")
}

func TestAGameIsKnownByItsNameOrElseByItsOpponent(t *testing.T) {
	for want, c := range map[string]struct {
		players table.Players
		name    string
	}{
		"You – Computer, Hard": {players: table.Against(3, 2, 0)},
		"Two people":           {},
		"Sunday":               {table.Against(3, 2, 0), "Sunday"},
	} {
		emptyDevice()
		savedtest.Check(t, saved.Rename(screentest.Play(t, tomek.Game, "a1", c.players...).ID(), c.name))
		loaded(t).WantContains(".offered-detail", " · "+want)
	}
}

func TestAGameInWhichOnlyTheComputerMovedIsPassedOver(t *testing.T) {
	emptyDevice()
	screentest.Play(t, gomoku.Game, "h8")
	for range recentGames + 1 {
		screentest.Play(t, tomek.Game, "a1", table.Against(1, 2, 1)...)
	}
	loaded(t).WantContains(continueLink, "Gomoku")
}

func TestTheMistakesThatAreDueAreCounted(t *testing.T) {
	const link = `[data-action="mistakes"]`
	for due, want := range map[int]string{0: "", 1: "1 mistake due", 12: "12 mistakes due"} {
		emptyDevice()
		g := &page.Game{Practice: func(time.Time) page.Practice { return page.Practice{Due: due, Route: nav.To("/due")} }}
		top := &today{L: i18n.English}
		top.c.Load(i18n.English, []*page.Game{tomek.Game, g}, someDay)()()
		v := screentest.Of(t, top.Render)
		v.WantCount(link, min(due, 1))
		if due > 0 {
			v.WantText(link, want)
			v.WantAttr(link, "href", "#/due")
		}
	}
}

func TestOnlyTheNewestLoadIsShown(t *testing.T) {
	emptyDevice()
	top := &today{L: i18n.English}
	v := screentest.Of(t, top.Render)
	showEarly := top.c.Load(i18n.English, games, someDay)()
	screentest.Play(t, tomek.Game, "a1")
	showLate := top.c.Load(i18n.English, games, someDay)()
	v.WantAttr(".today", "aria-busy", "true")
	showLate()
	showEarly()
	v.WantCount(continueLink, 1)
	v.WantAttr(".today", "aria-busy", "false")
}

func TestATabLinkFindsTheJudgeAsItWasLeft(t *testing.T) {
	emptyDevice()
	const left = "#/tomek?p=X.../..../..../...."
	nav.UseMemory(left)
	nav.SetNote("the steps for Undo")
	RememberVisit(tomek.Game)
	nav.Go(nav.To("/tomek/play"))
	RememberVisit(tomek.Game)
	resume(nav.To("/tomek"))
	if nav.Current().String() != left || nav.Note() != "the steps for Undo" {
		t.Errorf("it leads to %s, with the note %q", nav.Current(), nav.Note())
	}
}
