package analysis_test

import (
	"strconv"
	"strings"
	"testing"

	"sanqi/app/internal/games/gomoku"
	"sanqi/app/internal/games/gomoku/analysis"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/saved/savedtest"
	"sanqi/app/internal/screen/screentest"
	"sanqi/app/internal/think/thinktest"
	"sanqi/rules/game"
	"sanqi/rules/gomoku/record"
)

func TestMain(m *testing.M) {
	screentest.AddMessages("../..")
	m.Run()
}

const (
	renju       = "?rule=renju&start=15&moves="
	errorNotice = `[data-notice="error"]`
)

var (
	rules = gomoku.Game.Rules
	at    = screentest.At
)

// A visit is a running Controller, and what its screen draws.
type visit struct {
	*analysis.Controller
	screentest.View
	t      *testing.T
	worker *screentest.Worker
	timer  *thinktest.Timer
}

// arrive opens a link in an empty browser.
func arrive(t *testing.T, query string) visit {
	savedtest.Device(rules)
	nav.UseMemory(analysis.Path + query)
	return load(t)
}

// load builds the screen from the address and the store, as a reload or another tab does.
func load(t *testing.T) visit {
	s := screentest.Build(t, gomoku.Game).(*analysis.Screen)
	v := visit{s.Controller(), screentest.Of(t, s.Render), t, new(screentest.Worker), new(thinktest.Timer)}
	v.Run(v.worker, v.timer)
	return v
}

// playGame stores a game between two people in an empty browser.
func playGame(t *testing.T, moves string) *savedtest.Screen {
	savedtest.Device(rules)
	return screentest.Play(t, gomoku.Game, moves)
}

func analyse(t *testing.T, g *saved.Game) visit {
	nav.UseMemory(g.Route(analysis.Path).String())
	return load(t)
}

func (v visit) pick(points string) {
	for point := range strings.FieldsSeq(points) {
		v.Pick(screentest.Point(point))
	}
}

func (v visit) showPly(ply int) { v.Show(v.Study().Line()[ply]) }

func (v visit) find(text string) {
	v.OpenFinder()
	v.Find(text)
}

// searchUntil lets the engine work until the screen has an element.
func (v visit) searchUntil(selector string) {
	v.t.Helper()
	v.timer.Advance(analysis.Pause)
	v.worker.WorkUntil(func() bool { return v.Count(selector) > 0 })
	if v.Count(selector) == 0 {
		v.t.Fatalf("the search has ended without %s", selector)
	}
}

func (v visit) wantMoves(ply int) {
	v.t.Helper()
	v.WantAttr(".status", "data-moves", strconv.Itoa(ply))
}

// openRecord does what Import does with a file.
func (v visit) openRecord(sgf string) {
	games, err := record.Read([]byte(sgf), record.Options{})
	savedtest.Check(v.t, err)
	v.openFile(saved.File{Tree: games[0].Tree, Result: games[0].Result})
}

func (v visit) openBook(moves string) {
	start, err := rules.ReadStart("renju", "15")
	savedtest.Check(v.t, err)
	book, err := game.NewBook(moves, nil)
	savedtest.Check(v.t, err)
	v.openFile(saved.File{Tree: book.Tree(start)})
}

func (v visit) openFile(f saved.File) {
	opened, err := saved.Import(rules, f)
	savedtest.Check(v.t, err)
	v.Open(opened, nil)
}

// wantSGF checks how the study ends as a file, without white space.
func (v visit) wantSGF(ending string) {
	v.t.Helper()
	f, err := v.Study().Game().Export()
	savedtest.Check(v.t, err)
	file, _, err := record.Convert(record.Record{Tree: f.Tree, Result: f.Result}, record.SGF, nil)
	savedtest.Check(v.t, err)
	if sgf := strings.Join(strings.Fields(file), ""); !strings.HasSuffix(sgf, ending) {
		v.t.Errorf("the file is %s, want it to end in %s", sgf, ending)
	}
}
