package match_test

import (
	"strings"
	"testing"

	"sanqi/app/internal/match"
	"sanqi/app/internal/match/matchtest"
	"sanqi/app/internal/store"
	"sanqi/rules/game"
)

const secret = "the-secret"

var (
	open     = matchtest.Rules(2, game.NothingHidden)
	hidden   = matchtest.Rules(2, game.HiddenBySeat)
	person   = match.Player{}
	computer = match.Player{Kind: match.Computer, Level: 2}
)

func emptyStore() store.Memory {
	memory := store.Memory{}
	store.Use(memory)
	return memory
}

func start(rules game.Definition, players ...match.Player) *match.Match {
	state, _ := rules.ReadStart("", secret)
	return match.New(rules, state, players...)
}

// play makes people's moves, such as "a1 b1", and lifts any cover before each.
func play(t *testing.T, m *match.Match, moves string) *match.Match {
	t.Helper()
	for move := range strings.FieldsSeq(moves) {
		m.Uncover(m.Current())
		if err := m.Play(move); err != nil {
			t.Fatalf("%s: %v", move, err)
		}
	}
	return m
}

func reload(t *testing.T, rules game.Definition, id string) *match.Match {
	t.Helper()
	m, err := match.Open(rules, id)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// movesOf returns the whole history of a match that is not secret, as text.
func movesOf(m *match.Match) string { return m.Link("/").Get("moves") }

func list(rules game.Definition) []match.Listed {
	games, _ := match.List(func(name string) (game.Definition, bool) { return rules, name == rules.Name }, 1000)
	return games
}
