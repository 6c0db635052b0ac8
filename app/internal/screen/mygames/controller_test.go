package mygames

import (
	"io"
	"strings"
	"testing"
	"time"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/gomoku"
	"sanqi/app/internal/games/tomek"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/saved/savedtest"
	"sanqi/app/internal/screen/play"
	"sanqi/app/internal/screen/screentest"
	"sanqi/app/internal/slow/slowtest"
	"sanqi/app/internal/store"
	"sanqi/app/internal/study"
	"sanqi/app/internal/think/thinktest"
	"sanqi/rules/game"
	"sanqi/rules/progress"
	"sanqi/rules/table"
)

func TestMain(m *testing.M) {
	screentest.AddMessages("../../games")
	m.Run()
}

const errorNotice = `[data-notice="error"]`

func emptyDevice() store.Memory { return savedtest.Device(tomek.Game.Rules, gomoku.Game.Rules) }

// A visit is a Controller, and what its screen draws.
type visit struct {
	*Controller
	screentest.View
	t *testing.T
}

func arrive(t *testing.T) visit {
	s := &Screen{L: i18n.English, Games: []*page.Game{tomek.Game, gomoku.Game}}
	s.OnInit()
	return visit{s.c, screentest.Of(t, s.Render), t}
}

// importText imports a file that no other screen takes.
func (v visit) importText(text, encoding string) {
	v.Import(someFile, reading(text), encoding, func() bool { return false })
}

var someFile = platform.TextFile("backup.json", platform.AnyType, "")

func reading(text string) func(progress.Func) ([]byte, error) {
	return func(progress.Func) ([]byte, error) { return []byte(text), nil }
}

// open follows the link of the first row.
func (v visit) open(g *page.Game) screentest.View {
	return screentest.Open(v.t, g, v.Attr(`[data-action="open"]`, "href"))
}

const markupName = `<img src=x> 第一局 {1}`

func TestAGameIsRenamedDeletedAndRestored(t *testing.T) {
	emptyDevice()
	id := screentest.Play(t, tomek.Game, "a1 b2").ID()
	v := arrive(t)
	v.Renaming = id
	v.WantCount(`[name="name"]`, 1)
	v.Rename(" " + markupName + " ")
	v.Rename("a second tap")
	v.WantText("[data-saved] strong", markupName)
	v.WantCount(errorNotice, 0)
	v.Delete(id)
	v.WantCount("[data-saved]", 0)
	v.Restore()
	v.Restore()
	v.WantCount(`[data-action="restore"]`, 0)
	v.open(tomek.Game).WantPiece("b2", "O")
}

func TestABackupCarriesTheGamesToAnotherDevice(t *testing.T) {
	emptyDevice()
	savedtest.Check(t, saved.Rename(screentest.Play(t, tomek.Game, "a1 b2").ID(), markupName))
	var file strings.Builder
	names := arrive(t).Backup(time.Date(2026, 3, 4, 0, 0, 0, 0, time.UTC), func() io.Writer { return &file })
	backup := file.String()
	if len(names) != 1 || names[0] != "sanqi-backup-2026-03-04.json" || arrive(t).BackupText() != backup {
		t.Fatalf("the backup is %v: %s", names, backup)
	}

	emptyDevice()
	v := arrive(t)
	v.importText(backup[:len(backup)/2], "")
	v.WantContains(errorNotice, "damaged or cut short")
	v.importText(backup, "")
	v.WantCount(errorNotice, 0)
	v.WantText("[data-saved] strong", markupName)
	v.WantText(`[data-notice="info"]`, i18n.English.T("games.imported", 1))
	v.importText(backup, "")
	v.WantText(`[data-notice="info"]`, i18n.English.T("games.imported-nothing"))
	v.open(tomek.Game).WantPiece("b2", "O")
}

func TestABackupThatWasSavedAgainInGBKAsksForItsEncoding(t *testing.T) {
	const (
		document = `{\"version\":1,\"updated\":1,\"data\":{\"game\":\"tomek\",\"start\":\"\",\"moves\":\"a1\",\"name\":\"` + "\xba\xc3\xc6\xe5" + `\"}}`
		backup   = `{"format":"sanqi-backup","version":1,"documents":{"game.a":"` + document + `"}}`
	)
	emptyDevice()
	v := arrive(t)
	v.importText(backup, "")
	v.WantContains(errorNotice, "not valid UTF-8")
	v.WantCount(`[name="encoding"]`, 1)
	v.importText(backup, "gbk")
	v.WantContains(".listed", "好棋")
	v.WantCount(`[name="encoding"]`, 0)
}

func TestABackupThatIsStoppedGivesNoFileAndAddsNothing(t *testing.T) {
	emptyDevice()
	screentest.Play(t, tomek.Game, "a1 b2")
	backup, v := string(savedtest.Backup(t)), arrive(t)
	slowtest.Watch(t).Stops = true
	if names := v.Backup(time.Now(), func() io.Writer { return io.Discard }); names != nil {
		t.Errorf("it gives %v", names)
	}
	v.WantCount(errorNotice, 0)

	emptyDevice()
	screentest.Play(t, tomek.Game, "c3")
	v = arrive(t)
	v.importText(backup, "")
	v.WantCount("[data-notice]", 0)
	if listed := savedtest.List(); len(listed) != 1 {
		t.Errorf("%d games are stored", len(listed))
	}
}

func TestAFileThatIsNoBackupIsOfferedToOtherScreens(t *testing.T) {
	for isTaken, errors := range map[bool]int{true: 0, false: 1} {
		emptyDevice()
		v := arrive(t)
		v.Import(someFile, reading("h8 i9"), "", func() bool { return isTaken })
		v.WantCount(errorNotice, errors)
		v.WantText(`[role="status"]`, "")
	}
}

func TestGamesAreListedAPageAtATime(t *testing.T) {
	emptyDevice()
	for range pageSize + 5 {
		screentest.Play(t, tomek.Game, "a1")
	}
	v := arrive(t)
	v.WantCount("[data-saved]", pageSize)
	v.WantCount(`[data-action="more-games"]`, 1)
	v.ListMore()
	v.WantCount("[data-saved]", pageSize+5)
	v.WantCount(`[data-action="more-games"]`, 0)
}

func TestARowSaysWhoPlayedAndHowItWentForTheUser(t *testing.T) {
	const firstWins = "a1 b1 a2 b2 a3 b3 a4"
	named := table.Players{{Name: "Ann"}, {Name: "Bo"}}
	for _, c := range []struct {
		moves                 string
		players               table.Players
		seats                 []game.Seat // the user's, between devices
		title, words, outcome string
	}{
		{firstWins, table.Against(3, 2, 0), nil, "You – Computer, Hard", "Won", "won"},
		{firstWins, table.Against(1, 2, 1), nil, "You – Computer, Easy", "Lost", "lost"},
		{"a1 b1", table.Against(3, 2, 0), nil, "You – Computer, Hard", "Unfinished", "unfinished"},
		{firstWins, nil, nil, "Two people", "X wins", "decided"},
		{firstWins, named, nil, "Ann – Bo", "Ann wins", "decided"},
		{firstWins, named, []game.Seat{1}, "You – Ann", "Lost", "lost"},
		{firstWins, nil, []game.Seat{0}, "You – Friend", "Won", "won"},
		{firstWins, named, []game.Seat{game.Nobody}, "Ann – Bo", "Ann wins", "decided"},
		{firstWins, named, []game.Seat{9}, "Ann – Bo", "Ann wins", "decided"},
	} {
		emptyDevice()
		played := screentest.Play(t, tomek.Game, c.moves, c.players...).Game()
		for _, seat := range c.seats {
			emptyDevice()
			savedtest.Follow(t, tomek.Game.Rules, played.Link("/")).KeepAs(seat)
		}
		v := arrive(t)
		v.WantText("[data-saved-game] strong", c.title)
		v.WantText(`[data-standing="`+c.outcome+`"]`, c.words)
	}
}

func TestARowHasItsBoardAndLeadsToTheReview(t *testing.T) {
	emptyDevice()
	screentest.Play(t, gomoku.Game, "h8 h9 i8 i9 j8 a1 a15 o1 k8 g8 o15 a8 l8")
	v := arrive(t)
	v.WantContains("[data-saved]", "13 moves")
	v.WantAttr(".art-marked", "d", "M7 -7h0M8 -7h0M9 -7h0M10 -7h0M11 -7h0")
	v.WantCount(`[data-action="review"]`, 1)
}

func TestGamesWithoutAMoveAreListedOnlyOnRequest(t *testing.T) {
	emptyDevice()
	screentest.Play(t, tomek.Game, "a1")
	for range pageSize + 1 {
		screentest.Play(t, tomek.Game, "b2", table.Against(1, 2, 1)...)
	}
	v := arrive(t)
	v.WantCount("[data-saved]", 1)
	v.WantCount(`[data-action="more-games"]`, 0)
	v.WantContains(`[data-action="unplayed-games"]`, "26")
	v.ShowsUnplayed = true
	v.WantCount("[data-saved]", pageSize+2)
	v.WantCount(`[data-action="unplayed-games"]`, 0)
}

func TestABookComesBackFromItsDeletionAndOpensForAnalysis(t *testing.T) {
	memory := emptyDevice()
	start, err := gomoku.Game.Rules.ReadStart("renju", "15")
	savedtest.Check(t, err)
	book, err := game.NewBook("h8.h9.i9.B2.i9.i7", nil)
	savedtest.Check(t, err)
	kept := savedtest.Keep(t, gomoku.Game.Rules, saved.File{Tree: book.Tree(start)})
	edited, err := study.Open(kept, 1, "")
	savedtest.Check(t, err)
	edited.SetComment("mine")
	v := arrive(t)
	v.WantContains(".listed", "Renju, 15 × 15")
	v.WantText(".listed-standing", "Book")
	v.Delete(kept.ID())
	v.Restore()
	store.Use(memory)
	analysis := arrive(t).open(gomoku.Game)
	analysis.WantCount(".analysis .tree .here", 1)
	analysis.WantText("[data-comment]", "mine")
	analysis.WantAttr(`[data-action="leave"]`, "href", "#/games")
}

func TestAnUnreadableGameIsKeptAndReported(t *testing.T) {
	const key = "sanqi.doc.game.x"
	for stored, message := range map[string]string{`{"version":1,"da`: "damaged", `{"version":99}`: "newer Sanqi"} {
		t.Run(message, func(t *testing.T) {
			rows, local := emptyDevice(), store.Memory{key: stored, "sanqi.current.tomek": "x"}
			store.Start(store.Host{Backend: rows, Local: local, Session: store.Memory{}, Queued: store.Flush, Kept: func() {}})
			store.MoveIn([]string{key, "sanqi.current.tomek"})
			screentest.Open(t, tomek.Game, "#/tomek/play").WantContains(errorNotice, message)

			board, world := play.NewLocal(tomek.Game, nav.Current()), new(thinktest.World)
			board.Run(&world.Engine, &world.Timer)
			board.Type("a1")
			v := arrive(t)
			v.WantCount("[data-saved]", 2)
			v.WantContains(`[data-saved="x"]`, message)
			if rows[key] != stored {
				t.Errorf("it has become %s", rows[key])
			}
		})
	}
}

func TestAFinishedGameFromALinkIsNotCalledTheReadersOwn(t *testing.T) {
	savedtest.Device(tomek.Game.Rules)
	v := screentest.Open(t, tomek.Game, "#/tomek/play?start=..../..../..../....&moves=a1.a2.b1.b2.c1.c2.d1&levels=2.0")
	v.WantContains(`[data-result-card="lost"]`, "X wins")
}
