package app

import (
	"strings"
	"testing"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/saved/savedtest"
	"sanqi/app/internal/store"
	"sanqi/app/internal/study"
)

// beginStudy returns a stored study with a comment and a variation, in which it stands.
func beginStudy(t *testing.T) *study.Analysis {
	a := analysisOf(t, keepLink(t, nav.Parse("#/?rule=freestyle&start=15&moves=h8.i9.g7")))
	a.SetComment("good")
	a.ShowPly(2)
	savedtest.Check(t, a.Add("j10"))
	return a
}

// editsThatAddNothing leave a study that lacks something of what it was.
var editsThatAddNothing = map[string]func(a *study.Analysis){
	"promote": func(a *study.Analysis) { a.Promote() },
	"delete":  func(a *study.Analysis) { a.Delete() },
	"reword":  func(a *study.Analysis) { a.Show(a.Start().MainEnd()); a.SetComment("forced") },
}

func wantOneStudy(t *testing.T, edit string, want *saved.Game) {
	t.Helper()
	list := savedtest.List()
	got, err := gomokuGame(t, list[0].ID).Tree()
	savedtest.Check(t, err)
	wanted, err := want.Tree()
	savedtest.Check(t, err)
	got.Rewind()
	wanted.Rewind()
	if len(list) != 1 || got.String() != wanted.String() {
		t.Errorf("%s: %d games, the first %s, want %s", edit, len(list), got, wanted)
	}
}

func TestAStudyStaysOneStudyWhenALaterLinkHasLessInIt(t *testing.T) {
	for name, edit := range editsThatAddNothing {
		savedtest.Device(fiveInARow)
		a := beginStudy(t)
		earlier := a.Game().Share("/")
		edit(a)
		later := a.Game().Share("/")
		for _, links := range [][]nav.Route{{earlier, later}, {later, earlier}} {
			savedtest.Device(fiveInARow)
			keepLink(t, links[0])
			keepLink(t, links[1])
			wantOneStudy(t, name, a.Game())
		}
	}
}

func TestAStudyStaysOneStudyWhenItIsEditedHereAndRenamedThere(t *testing.T) {
	for name, edit := range editsThatAddNothing {
		var id string
		var edited *saved.Game
		inBothOrders(t, func() { id = beginStudy(t).Game().ID() }, func(a, b store.Memory) {
			store.Use(a)
			analysis := analysisOf(t, gomokuGame(t, id))
			edit(analysis)
			edited = analysis.Game()
			store.Use(b)
			savedtest.Check(t, saved.Rename(id, "Ours"))
		}, func() {
			wantOneStudy(t, name, edited)
			if gomokuGame(t, id).Name() != "Ours" {
				t.Errorf("%s: the name is lost", name)
			}
		})
	}
}

func TestAStudyStaysOneStudyWhenItsLinkIsEditedAgain(t *testing.T) {
	savedtest.Device(fiveInARow)
	link := nav.Parse("#/?rule=freestyle&start=15&moves=h8.i9")
	for _, move := range []string{"a1", "a1", "b2"} {
		savedtest.Check(t, analysisOf(t, savedtest.Follow(t, fiveInARow, link)).Add(move))
	}
	wantGames(t, ": h8 i9 a1")
	if !strings.Contains(savedtest.Text(keepLink(t, link)), "b2") {
		t.Error("the last edit is lost")
	}
}
