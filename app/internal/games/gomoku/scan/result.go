package scan

import (
	"encoding/json"
	"slices"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// A result is what was read from a picture, with the user's corrections.
type result struct {
	Stones   string // as gomoku.ParsePosition reads them
	Unsure   []game.Point
	Doubtful bool   // the grid may not be the board's
	Picture  string // the board's part of the picture, as a data URL
}

// parseResult reads what String wrote. It returns nil for any other text.
func parseResult(text string) *result {
	var r result
	if json.Unmarshal([]byte(text), &r) != nil {
		return nil
	}
	if _, _, err := gomoku.ParsePosition(r.Stones); err != nil {
		return nil
	}
	return &r
}

func (r *result) String() string {
	text, _ := json.Marshal(r) // it has only plain fields
	return string(text)
}

func (r *result) board() gomoku.Board {
	b, _, _ := gomoku.ParsePosition(r.Stones) // a result is made from a board, or checked
	return b
}

// correct changes a point from empty to black, from black to white, or from white to empty.
func (r *result) correct(p game.Point) {
	b := r.board()
	b.Set(p, (b.At(p)+1)%(gomoku.White+1))
	r.Stones = b.String()
	r.Unsure = slices.DeleteFunc(r.Unsure, func(unsure game.Point) bool { return unsure == p })
}

// swapColours serves a picture in which the side that began has the lighter stones.
func (r *result) swapColours() {
	b := r.board()
	for p, stone := range b.All() {
		if stone != gomoku.Empty {
			b.Set(p, gomoku.StoneOf(stone.Side().Other()))
		}
	}
	r.Stones = b.String()
}

// isEven reports whether two players who take turns would have so many stones each.
func (r *result) isEven() bool {
	b := r.board()
	lead := b.Count(gomoku.Black) - b.Count(gomoku.White)
	return lead == 0 || lead == 1
}

func (r *result) state() (gomoku.State, error) {
	b := r.board()
	return gomoku.NewState(b, b.Turn(), gomoku.Freestyle)
}

// isOver reports whether the stones end a game.
func (r *result) isOver() bool {
	state, err := r.state()
	return err != nil || state.Result().Over
}

// fault says why no game could go on from the stones, or is nil.
func (r *result) fault() error {
	_, err := r.state()
	return err
}
