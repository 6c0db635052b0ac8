package gomoku

import (
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/internal/excerpt"
)

// setUpLetters stands for each Stone in a set-up, which cannot hold a dot.
const setUpLetters = "exo"

// SetUp returns the move that leads from s to any board of its size, with either
// side to move. It is a set-up, such as "So-xh8-ei9": the side to move, and then
// each point that becomes black, white or empty. Play takes it even when the game
// is over, and refuses only what NewState does. It ends any opening rule.
func (s State) SetUp(b Board, turn game.Side) string {
	var changes []Change
	for p, stone := range b.All() {
		if stone != s.board.At(p) {
			changes = append(changes, Change{p, stone})
		}
	}
	return SetUpOf(changes, turn)
}

// A Change is what a set-up makes of one point.
type Change struct {
	Point game.Point
	Stone Stone
}

// SetUpOf returns the set-up that makes some changes, in any position.
func SetUpOf(changes []Change, turn game.Side) string {
	words := []string{game.NoMove + StoneOf(turn).String()}
	for _, c := range changes {
		words = append(words, setUpLetters[c.Stone:c.Stone+1]+c.Point.String())
	}
	return strings.Join(words, "-")
}

func (s State) playSetUp(move string) (game.State, error) {
	words := strings.Split(strings.TrimPrefix(move, game.NoMove), "-")
	if words[0] != Black.String() && words[0] != White.String() {
		return nil, diag.New("gomoku.bad-turn")
	}
	for _, word := range words[1:] {
		p, ok := game.ParsePoint(word[min(1, len(word)):])
		if !ok || !s.board.Contains(p) || !strings.Contains(setUpLetters, word[:1]) {
			return nil, diag.New("game.no-such-point", excerpt.Of(word, 8))
		}
		s.board.Set(p, Stone(strings.Index(setUpLetters, word[:1])))
	}
	after, err := NewState(s.board, Stone(strings.Index(setUpLetters, words[0])).Side(), s.rule)
	if err != nil {
		return nil, err
	}
	after.progress = s.progress.ended()
	return after, nil
}
