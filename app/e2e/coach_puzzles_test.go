//go:build !js

package e2e

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"sanqi/app/internal/browsertest"
	"sanqi/rules/coach"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
	"sanqi/rules/gomoku/puzzle"
)

func waitOutcome(page *browsertest.Page, outcome string) {
	page.WaitAttr(".status", "data-outcome", outcome)
}

func puzzleWhere(match func(*puzzle.Puzzle) bool) *puzzle.Puzzle {
	return puzzle.Collection()[slices.IndexFunc(puzzle.Collection(), match)]
}

// puzzleShown waits for a puzzle that matches.
func puzzleShown(page *browsertest.Page, match func(*puzzle.Puzzle) bool) *puzzle.Puzzle {
	ids := ""
	for _, p := range puzzle.Collection() {
		if match(p) {
			ids += " " + p.ID
		}
	}
	page.Wait(strconv.Quote(ids) + `.includes(document.querySelector("[data-puzzle]")?.dataset.puzzle)`)
	id := page.Attr("[data-puzzle]", "data-puzzle")
	return puzzleWhere(func(p *puzzle.Puzzle) bool { return p.ID == id })
}

func puzzleAddress(p *puzzle.Puzzle) string { return "#/gomoku/puzzles?id=" + p.ID }

// solvePuzzle plays the attacker's moves of the solution.
func solvePuzzle(page *browsertest.Page, p *puzzle.Puzzle) {
	page.WaitAttr("[data-puzzle]", "data-puzzle", p.ID)
	for i := 0; i < len(p.Solution); i += 2 {
		page.Click(at(p.Solution[i]))
		waitMoves(page, min(i+2, len(p.Solution)))
	}
	waitOutcome(page, "right")
}

// threatened returns a puzzle in which the defender has an open three, so that
// a move in the corner loses whatever the engine's weights.
func threatened() *puzzle.Puzzle {
	return puzzleWhere(func(p *puzzle.Puzzle) bool {
		b := p.Start.Board()
		return p.Moves() == 3 && b.At(game.Point{}) == gomoku.Empty && slices.ContainsFunc(b.Threats(p.Start.Rule()), func(t gomoku.Threat) bool {
			return t.Stone.Side() != p.Start.Turn()
		})
	})
}

func TestPuzzleRefutesAWrongMoveAndBringsThePuzzleBack(t *testing.T) {
	t.Parallel()
	p, page := threatened(), browsertest.Open(t, "#/")
	page.GoOffline()
	page.Go(puzzleAddress(p))
	page.Click(at("a1"))
	waitOutcome(page, "wrong")
	page.WaitContains(".status", "leaves an open three")
	page.WaitCount(".plan", 4)
	waitPiece(page, "a1", ".")
	solvePuzzle(page, p)
	page.WaitAttr("[data-solved]", "data-solved", "1")

	last := p
	for range 3 {
		page.Click(action("next"))
		last = puzzleShown(page, func(z *puzzle.Puzzle) bool { return z != last && z.Difficulty <= 3 })
		solvePuzzle(page, last)
	}
	page.Reload()
	page.WaitText(action("missed"), "Missed (1)")
	page.Click(action("next"))
	page.WaitContains("[data-solved]", "once missed")
	solvePuzzle(page, p)
	page.WaitText(action("missed"), "Missed (0)")
}

// anotherWin finds a puzzle that a four other than the solution's also wins.
func anotherWin(t *testing.T) (*puzzle.Puzzle, string) {
	solver := engine.New(0)
	for _, p := range puzzle.WinsByFours() {
		for _, four := range coach.Fours(p.Start) {
			after, _ := p.Start.Play(four.String())
			b := after.(gomoku.State).Board()
			blocks := gomoku.MustBlock(b.Threats(p.Start.Rule()), after.Turn())
			if p.Moves() < 3 || four.String() == p.Solution[0] || len(blocks) != 1 || p.Trap {
				continue
			}
			b.Set(blocks[0], gomoku.StoneOf(after.Turn()))
			if solver.SolveVCF(engine.Position{Board: b, Turn: p.Start.Turn(), Rule: p.Start.Rule()}, engine.Limits{Nodes: 10_000}).Line != nil {
				return p, four.String()
			}
		}
	}
	t.Fatal("every puzzle has one solution")
	return nil, ""
}

func TestPuzzleAcceptsAnotherWinAndHintsAtTheRest(t *testing.T) {
	t.Parallel()
	p, move := anotherWin(t)
	page := browsertest.Open(t, puzzleAddress(p))
	page.Click(at(move))
	waitMoves(page, 2)
	for moves := 2; page.Attr(".status", "data-outcome") != "right"; moves += 2 {
		page.Click(action("hint"))
		if moves == 2 {
			page.WaitFor(".point.open-end")
		}
		page.Click(action("hint"))
		page.WaitFor(".point.answer")
		page.Click(action("hint"), ".point.hint")
		page.Wait(`document.querySelector(".status").dataset.moves > ` + strconv.Itoa(moves))
	}
	page.WaitText(action("missed"), "Missed (1)")
}

func TestPuzzleOnAForbiddenPointByKeyboardAndInTheBackup(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/puzzles")
	page.Fill(named("sort"), "trap")
	puzzleShown(page, func(p *puzzle.Puzzle) bool { return p.Trap })
	page.Fill(named("grade"), "1")
	p := puzzleShown(page, func(p *puzzle.Puzzle) bool { return p.Trap && p.Moves() == 1 })
	page.Focus(`.points [tabindex="0"]`)
	page.Type(p.Solution[0])
	page.Press("Enter")
	page.WaitContains(".status", "Black is forbidden to block")
	page.Go("#/games")
	_, backup := page.Download(action("export-all"))

	other := browsertest.Open(t, puzzleAddress(puzzle.WinsByFours()[50]))
	solvePuzzle(other, puzzle.WinsByFours()[50])
	other.Go("#/games")
	other.Upload(named("backup"), "backup.json", backup)
	other.WaitContains("main", "One item was added or brought up to date.")
	other.Go("#/gomoku/puzzles")
	other.WaitAttr("[data-solved]", "data-solved", "2")
}

func TestAReloadKeepsAPuzzlesMovesHintsAndMiss(t *testing.T) {
	t.Parallel()
	p := threatened()
	page := browsertest.Open(t, puzzleAddress(p))
	page.Click(at(p.Solution[0]), action("hint"), action("hint"), action("hint"))
	page.WaitText(action("missed"), "Missed (1)")
	page.Reload()
	waitMoves(page, 2)
	page.WaitAttr(".point.hint", "data-point", p.Solution[2])
	page.Click(action("restart"), action("restore"))
	waitMoves(page, 2)

	page.Click(action("learn"), `.tabs a[href="#/gomoku/puzzles"]`, action("restart"))
	solvePuzzle(page, p)
	page.WaitText(action("missed"), "Missed (1)")
}

func TestPuzzlesOfThreatsAndOfDefence(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/puzzles")
	page.Fill(named("kind"), "threats")
	puzzleShown(page, func(p *puzzle.Puzzle) bool { return p.Kind == puzzle.Threats })
	page.Fill(named("grade"), "5")
	p := puzzleShown(page, func(p *puzzle.Puzzle) bool { return p.Kind == puzzle.Threats && p.Moves() == 5 })
	page.WaitContains(".status", "wins with 5 threats")
	page.WaitContains("[data-solved]", "Difficulty "+strconv.Itoa(p.Difficulty)+"/10")
	page.Click(action("hint"))
	page.WaitFor(".point.open-end")
	page.Click(at(p.Solution[0]))
	waitMoves(page, 2)
	page.Reload()
	waitMoves(page, 2)
	page.Click(action("restart"))
	solvePuzzle(page, p)
	page.Wait(`document.querySelector("[data-trend]")?.dataset.trend == "down"`) // for the hint

	page.Fill(named("kind"), "defence") // which has no length
	p = puzzleShown(page, func(p *puzzle.Puzzle) bool { return p.Kind == puzzle.Defence })
	page.Click(action("hint"))
	page.WaitCount(".plan", len(p.Threat))
	page.Click(at(p.Start.Moves()[0]))
	waitOutcome(page, "wrong")
	page.WaitFor(".plan-first")
	page.WaitFor(".plan-second")
	page.WaitText(action("missed"), "Missed (1)")
	solvePuzzle(page, p)
	page.WaitContains(".status", "has no win by threats")
	page.WaitAttr("[data-solved]", "data-solved", "2")
}

func TestTwoTabsKeepEachOthersProgress(t *testing.T) {
	t.Parallel()
	one, two := puzzle.WinsByFours()[0], puzzle.WinsByFours()[1]
	page := browsertest.Open(t, puzzleAddress(one))
	tab := page.NewTab(puzzleAddress(two))
	solvePuzzle(page, one)
	solvePuzzle(tab, two)
	page.NewTab("#/gomoku/puzzles").WaitAttr("[data-solved]", "data-solved", "2")
}

func TestIntroductionGoesOnFromTheStepReached(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/puzzles")
	page.Click(action("learn"), action("next"))
	page.WaitAttr(hook("step", "2"), "aria-pressed", "true")
	page.Back()
	page.WaitFor("[data-puzzle]")
	page.Click(action("learn"), hook("step", "5"), `.tabs a[href="#/gomoku/puzzles"]`)
	page.Reload()
	page.Click(action("learn"))
	page.WaitAttr(hook("step", "5"), "aria-pressed", "true")
}

// onDay sets the browser's clock.
func onDay(day time.Time) browsertest.Option {
	return browsertest.Before(`{
		const shift = ` + strconv.FormatInt(day.UnixMilli(), 10) + ` - Date.now(), Real = Date;
		Date = class extends Real { getTime() { return super.getTime() + shift } };
	}`)
}

func TestDailyPuzzleGoesByTheDate(t *testing.T) {
	t.Parallel()
	day := time.Date(2031, 5, 17, 12, 0, 0, 0, time.Local)
	page := browsertest.Open(t, "#/gomoku/puzzles?id=nonsense", onDay(day))
	page.WaitContains(notice("error"), "nonsense")
	page.Click(action("daily"))
	solvePuzzle(page, puzzle.Daily(day))
	page.WaitContains("[data-solved]", "Daily puzzle")
}

func TestIntroductionLeadsToThePuzzles(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/puzzles", phone...)
	page.Tap(action("learn"), at("a1"))
	waitOutcome(page, "wrong")
	page.WaitText(".tabs [aria-current]", "Puzzles")
	for _, answer := range []string{"g5", "e5", "c5", "g3", "f5", "f5", "e4", "e4"} {
		page.Tap(at(answer))
		waitOutcome(page, "right")
		page.Tap(action("next"))
		waitOutcome(page, "open")
	}
	page.WaitFor("[data-puzzle]")
}
