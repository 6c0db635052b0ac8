package study_test

import (
	"strings"
	"testing"

	"sanqi/app/internal/saved"
	"sanqi/app/internal/saved/savedtest"
	"sanqi/app/internal/store"
	"sanqi/app/internal/study"
	"sanqi/rules/game"
	"sanqi/rules/table"
	"sanqi/rules/table/tabletest"
)

var rules = tabletest.Rules(2, game.NothingHidden)

func start() game.State {
	state, _ := rules.ReadStart("", "")
	return state
}

// played starts a visit with one game between people.
func played(t *testing.T, moves string) (*savedtest.Screen, store.Memory) {
	memory := savedtest.Device(rules)
	return savedtest.Begin(t, rules, start(), table.Record{}).Moves(moves), memory
}

// record starts a visit with one imported record.
func record(t *testing.T, moves string, result game.Result) (*saved.Game, store.Memory) {
	memory := savedtest.Device(rules)
	tree, err := game.ParseTree(start(), moves)
	savedtest.Check(t, err)
	return savedtest.Keep(t, rules, saved.File{Tree: tree, Result: result}), memory
}

// book starts a visit with one imported book.
func book(t *testing.T, moves string, result game.Result) (*saved.Game, store.Memory) {
	memory := savedtest.Device(rules)
	b, err := game.NewBook(moves, nil)
	savedtest.Check(t, err)
	return savedtest.Keep(t, rules, saved.File{Tree: b.Tree(start()), Result: result}), memory
}

func analyse(t *testing.T, g *saved.Game, ply int) *study.Analysis {
	t.Helper()
	a, err := study.Open(g, ply, "Analysis")
	savedtest.Check(t, err)
	return a
}

// visit is analyse after a reload.
func visit(t *testing.T, g *saved.Game, ply int) *study.Analysis {
	t.Helper()
	return analyse(t, savedtest.Reload(t, g), ply)
}

// stored returns the text of the tree as it opens after a reload.
func stored(t *testing.T, a *study.Analysis) string {
	t.Helper()
	return savedtest.Text(savedtest.Reload(t, a.Game()))
}

// shape returns the text of a tree, which it rewinds, without a cursor.
func shape(tree *game.Tree) string {
	tree.Rewind()
	tree.Goto(tree.MainEnd())
	return tree.String()
}

func storedShape(t *testing.T, a *study.Analysis) string {
	t.Helper()
	tree, err := savedtest.Reload(t, a.Game()).Tree()
	savedtest.Check(t, err)
	return shape(tree)
}

func play(t *testing.T, a *study.Analysis, moves string) {
	t.Helper()
	for move := range strings.FieldsSeq(moves) {
		savedtest.Check(t, a.Play(move))
	}
}

func steps(moves string) (all []study.Step) {
	for move := range strings.FieldsSeq(moves) {
		all = append(all, study.Step{Move: move})
	}
	return all
}

func key(g *saved.Game) string { return "sanqi.doc.game." + g.ID() }

var kinds = map[string]func(*testing.T, string, game.Result) (*saved.Game, store.Memory){"record": record, "book": book}
