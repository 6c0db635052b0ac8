package app

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sanqi/app/internal/host/hosttest"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/saved/savedtest"
	"sanqi/app/internal/store"
	"sanqi/app/internal/study"
	"sanqi/rules/game"
)

func TestEveryReleasedGameOpensWhole(t *testing.T) {
	eachArrival(t, func(t *testing.T, release string, hasBookmarks bool) {
		all, texts := releasedValue[[]shownGame](t, release, "shown"), releasedValue[store.Memory](t, release, "storage")
		if len(savedtest.List()) != len(all) {
			t.Errorf("%d games are listed, want %d", len(savedtest.List()), len(all))
		}
		for _, shown := range all {
			var old releasedGame
			savedtest.Check(t, json.Unmarshal([]byte(texts["sanqi.doc.game."+shown.ID]), &old))
			same := func(what string, got, want any) {
				t.Helper()
				if fmt.Sprint(got) != fmt.Sprint(want) {
					t.Errorf("%s (%q): %s is %v, want %v", shown.ID, shown.Row, what, got, want)
				}
			}
			g := shown.open(t)
			same("the tree", withoutCursor(treeOf(g).String()), withoutCursor(shown.Tree))
			same("the levels", g.Players().Levels(), shown.Levels)
			compareFacts(g, old, same)
			if !g.HasBook() {
				same("the end", g.Result().Over, !strings.Contains(shown.Row, "Unfinished"))
			}
			if hasBookmarks {
				compareShown(t, g, shown, same)
			}
			if hasBookmarks && release == secondRelease {
				same("assisted", g.Assisted(), shown.Helped || strings.Contains(shown.Row, "Assisted"))
			}
		}
	})
}

func compareFacts(g *saved.Game, released releasedGame, same func(what string, got, want any)) {
	old := released.Data
	rule, start := g.Rules().WriteStart(treeOf(g).Root().State())
	same("the start", rule+start, old.Rule+old.Start)
	same("the name", g.Name(), old.Name)
	same("the names", strings.Trim(strings.Join(g.Players().Names(), "/"), "/"), strings.Join(old.Players, "/"))
	same("the time of the last move", g.Updated().UnixMilli(), released.Updated)
	same("a study", g.IsStudy(), old.Record && old.Extra["played-from"] == "")
	same("the time control", g.PlayedWith(), old.Extra["clock"])
	same("the times", g.Record().Clocks.Times, old.Times)
	same("the first moves", strings.Join(g.FirstMoves(), " "), old.Extra["first-moves"])
	same("the help", g.Record().Help.With(old.Help...), g.Record().Help)
	for _, seat := range []string{"red", "blue", "green", "purple"} {
		same("the guesses of "+seat, g.Guesses(seat), old.Extra["guesses."+seat])
	}
	if !g.IsStudy() {
		same("the seed", g.Seed(), old.Seed)
	}
	for _, name := range []string{"event", "date"} {
		same("the "+name, g.Link("/").Get(name), old.Extra[name])
	}
	if stated := g.StatedResult(); stated.Over {
		same("the stated result", saved.ResultName(stated)+stated.Reason, old.Extra["result"]+old.Extra["reason"])
	}
}

var moveCounts = regexp.MustCompile(`(\d+) moves?`)

// nowCounted holds the games whose row counted moves that had been taken back.
var nowCounted = map[string]string{"mqd5ze55my": "4", "5elghsxpmm": "3", "iekepznn2b": "0", "4le33b6pat": "2", "xztrwvlmxj": "3"}

func movesMade(g *saved.Game) int {
	end := g.End()
	if end.Declared() && end.IsNumbered() {
		end = end.Before()
	}
	return end.Number()
}

func compareShown(t *testing.T, g *saved.Game, shown shownGame, same func(what string, got, want any)) {
	same("the move that is shown", g.Current().Ply(), shown.ShownPly)
	if count := moveCounts.FindStringSubmatch(shown.Row); count != nil {
		same("the number of moves", movesMade(g), cmp.Or(nowCounted[shown.ID], count[1]))
	}
	same("the line", lineOnBoard(g), strings.Join(shown.Line, " "))
	s := savedtest.Sit(t, savedtest.Reload(t, g))
	defer s.Host.Stop()
	for seat, left := range shown.Clocks {
		same("a clock", s.TimeLeft(game.Seat(seat)).Milliseconds(), left)
	}
}

func lineOnBoard(g *saved.Game) string {
	var moves []string
	for _, n := range treeOf(g).Line()[1:] {
		moves = append(moves, n.Move())
	}
	return strings.Join(moves, " ")
}

func TestReleasedGamesCountAsTheyDid(t *testing.T) {
	type row struct {
		Game             string
		Level            int
		Assisted         bool
		Won, Drawn, Lost int
	}
	progress := map[string]map[saved.Score]int{secondRelease: {}, firstRelease: { // which had no Progress
		{Game: "tomek", Level: 1}: 3, {Game: "tomek", Level: 4, Outcome: saved.Drawn}: 1, {Game: "tomek", Level: 4, Outcome: saved.Lost}: 1,
		{Game: "gomoku", Level: 1}: 1, {Game: "gomoku", Level: 1, Helped: true}: 1, {Game: "gomoku", Level: 2, Outcome: saved.Lost}: 1,
		{Game: "junqi", Level: 1, Outcome: saved.Lost}: 1,
	}}
	for _, r := range releasedValue[[]row](t, secondRelease, "progress") {
		for outcome, count := range map[saved.Outcome]int{saved.Won: r.Won, saved.Drawn: r.Drawn, saved.Lost: r.Lost} {
			if count > 0 {
				progress[secondRelease][saved.Score{Game: r.Game, Level: r.Level, Outcome: outcome, Helped: r.Assisted}] = count
			}
		}
	}
	eachArrival(t, func(t *testing.T, release string, _ bool) {
		for range 2 { // the second count starts from the first
			got := map[saved.Score]int{}
			for _, score := range savedtest.Scores() {
				score.Partner = 0 // which their tables did not tell apart
				got[score]++
			}
			if !maps.Equal(got, progress[release]) {
				t.Errorf("got %v, want %v", got, progress[release])
			}
		}
	})
}

func TestEveryReleasedLinkOpensTheSameGame(t *testing.T) {
	for _, release := range []string{firstRelease, secondRelease} {
		for _, shown := range releasedValue[[]shownGame](t, release, "shown") {
			if shown.Link == "" {
				continue
			}
			savedtest.Device(everyGamesRules()...)
			route := nav.Parse(shown.Link)
			g := savedtest.Follow(t, shown.rules(), route)
			parameters := func(r nav.Route) []string {
				return slices.Sorted(strings.FieldsFuncSeq(r.String(), func(r rune) bool { return r == '?' || r == '&' }))
			}
			if again := g.Link(route.Path); !slices.Equal(parameters(again), parameters(route)) {
				t.Errorf("%s is written as %s", route, again)
			}
			if !g.IsStudy() || g.Current().Ply() != shown.ShownPly || savedtest.Text(g) != shown.Tree {
				t.Errorf("%s opens after %d moves of %s", route, g.Current().Ply(), savedtest.Text(g))
			}
		}
	}
}

func TestReleasedBookmarksMoveIntoTheGamesAndTheirBackup(t *testing.T) {
	rows, local := afterUpdate(t, secondRelease)
	visitWith(rows, local)
	savedtest.List()
	for key := range rows {
		if strings.HasPrefix(key, "sanqi.help.") || strings.HasPrefix(key, "sanqi.turn.") || key == "sanqi.scores.1" {
			t.Errorf("%s is still there", key)
		}
	}
	backup := savedtest.Backup(t)
	for _, hasReleasedBackup := range []bool{false, true} {
		savedtest.Device(everyGamesRules()...)
		if hasReleasedBackup {
			savedtest.Restore(t, releasedFile(t, secondRelease, "backup"))
		}
		savedtest.Restore(t, backup)
		all := releasedValue[[]shownGame](t, secondRelease, "shown")
		for _, shown := range all {
			s := savedtest.Sit(t, shown.open(t))
			if shown.Helped && !s.Game().Assisted() {
				t.Errorf("%q arrives without its help", shown.Row)
			}
			for seat, left := range shown.Clocks {
				if got := s.TimeLeft(game.Seat(seat)).Milliseconds(); got != left {
					t.Errorf("%q: seat %d has %d ms, want %d", shown.Row, seat, got, left)
				}
			}
		}
		if len(savedtest.List()) != len(all) {
			t.Errorf("there are %d games", len(savedtest.List()))
		}
	}
}

// cutOff is storage that stops writing after some transactions, as in a browser that is killed.
type cutOff struct {
	store.Memory
	left int
}

func (c *cutOff) Change(keys []string, decide func([]string) []store.Row) error {
	if c.left == 0 {
		return errors.New("cut off")
	}
	c.left--
	return c.Memory.Change(keys, decide)
}

var lineages = regexp.MustCompile(`"lineage":"[^"]*",`)

func TestAMigrationThatIsRepeatedOrCutOffEndsTheSame(t *testing.T) {
	for _, release := range []string{firstRelease, secondRelease} {
		migrate := func(rows, local store.Memory) store.Memory {
			visitWith(rows, local)
			saved.List(1)
			texts := store.Memory{}
			for key, text := range rows {
				texts[key] = lineages.ReplaceAllString(text, "")
			}
			return texts
		}
		rows, local := afterUpdate(t, release)
		want := migrate(rows, local)
		once := maps.Clone(rows)
		migrate(rows, local)
		for _, shown := range releasedValue[[]shownGame](t, release, "shown") {
			shown.open(t)
		}
		if !maps.Equal(rows, once) {
			t.Errorf("%s: a second visit changes what is stored", release)
		}
		for transactions, isCut := 0, true; isCut; transactions++ {
			rows, local := afterUpdate(t, release)
			visitWith(&cutOff{rows, transactions}, local)
			saved.List(1)
			isCut = store.SaveError() != nil
			if !maps.Equal(migrate(rows, local), want) {
				t.Errorf("%s: being cut off after %d transactions changes what is stored", release, transactions)
			}
		}
	}
}

func TestAReleasedBackupChangesNothingInItsOwnBrowser(t *testing.T) {
	eachArrival(t, func(t *testing.T, release string, _ bool) {
		before := len(savedtest.List())
		if changed := savedtest.Restore(t, releasedFile(t, release, "backup")); changed != 0 || len(savedtest.List()) != before {
			t.Errorf("it changes %d documents, and makes %d games of %d", changed, len(savedtest.List()), before)
		}
	})
}

func TestEveryUnfinishedReleasedGameCanBePlayedOn(t *testing.T) {
	eachArrival(t, func(t *testing.T, release string, _ bool) {
		for _, shown := range releasedValue[[]shownGame](t, release, "shown") {
			g := shown.open(t)
			if g.Result().Over {
				continue
			}
			stood := hosttest.Line(g.End())
			move := g.Table().Tree().Current().State().Moves()[0]
			screen := savedtest.Sit(t, g)
			screen.Show(screen.Snapshot().Now)
			played := savedtest.Reload(t, screen.Moves(move).Game())
			if hosttest.Line(played.End()) != strings.TrimSpace(stood+" "+move) || (played.ID() == shown.ID) == shown.open(t).IsStudy() {
				t.Errorf("%q: %s after %s gives %s in %s", shown.Row, move, stood, hosttest.Line(played.End()), played.ID())
			}
		}
		before := len(savedtest.List())
		if changed := savedtest.Restore(t, releasedFile(t, release, "backup")); changed != 0 || len(savedtest.List()) != before {
			t.Errorf("the old backup then changes %d documents", changed)
		}
	})
}

func TestAReleasedAnalysisIsStillThatOfItsGame(t *testing.T) {
	visitWith(afterUpdate(t, secondRelease))
	a, err := study.Open(shownGame{ID: "vmyyt44ytw", Game: "gomoku"}.open(t), -1, "")
	savedtest.Check(t, err)
	if got := a.Tree().String(); a.Game().ID() != "vmyyt44ytw-1clqcmr" || got != "j10.k11.k9.i11.j11.B3.l11.m12.CQW4gaWRlYQ" {
		t.Errorf("%q is %s", a.Game().ID(), got)
	}
}

func TestARecordThatAReleaseImportedIsFoundWhenItsFileIsOpenedAgain(t *testing.T) {
	store.Use(store.Memory{"sanqi.doc.game.old": `{"version":1,"data":{"game":"gomoku","rule":"freestyle","start":"15","moves":"h8.H.i9",` +
		`"players":["Black side",""],"seed":7,"record":true,"extra":{"event":"Club night"}}}`})
	rules, _ := rulesOf("gomoku")
	start, _ := rules.ReadStart("", "15")
	for event, isThere := range map[string]bool{"Club night": true, "Another night": false} {
		tree, _ := game.ParseTree(start, "h8.i9")
		g := savedtest.Keep(t, rules, saved.File{Tree: tree, Names: []string{"Black side", ""}, Event: event})
		if (g.ID() == "old") != isThere {
			t.Errorf("the game of %s is stored as %s", event, g.ID())
		}
	}
}
