package junqi

import (
	"slices"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// A Collision is the truth about one attack on a real board.
type Collision struct {
	Colour             Colour // the attacker's
	Attacker, Defender Kind
}

// kindOf returns the piece that a colour had in the collision.
func (c Collision) kindOf(colour Colour) Kind {
	if colour == c.Colour {
		return c.Attacker
	}
	return c.Defender
}

// A Referee judges the collisions of a hidden game on a board that it cannot
// see. It never changes: its methods return a new one. The zero Referee begins
// a game without the house rule.
type Referee struct {
	MinesFall bool // as in Rules
	log       []Collision
}

// maxCollisions is more than a game can have, as each removes a piece.
const maxCollisions = 4 * Army

// Log returns the collisions so far. They are secret until the game is over.
func (r Referee) Log() []Collision { return slices.Clone(r.log) }

// Call returns what both players are told about a collision.
func (r Referee) Call(c Collision) Call {
	return Rules{MinesFall: r.MinesFall}.call(c.Colour, c.Attacker, c.Defender)
}

// Judge returns r with one more collision, or a *diag.Diagnostic.
func (r Referee) Judge(c Collision) (Referee, error) {
	switch {
	case r.Result().Over:
		return r, diag.New("game.over")
	case !c.Attacker.Movable():
		return r, diag.New("junqi.immobile")
	case len(r.log) == maxCollisions:
		return r, diag.New("referee.too-long", maxCollisions)
	}
	r.log = append(slices.Clip(r.log), c)
	return r, nil
}

// TakeBack returns r without its last collision.
func (r Referee) TakeBack() Referee {
	r.log = r.log[:max(len(r.log)-1, 0)]
	return r
}

// left returns how many pieces of a kind a colour still has, by the log. Judge
// does not refuse a kind that is used up: anyone could then ask which those are.
func (r Referee) left(colour Colour, kind Kind) int {
	left := kind.Count()
	for _, c := range r.log {
		if c.kindOf(colour) == kind && r.Call(c).Falls[colour] {
			left--
		}
	}
	return max(left, 0)
}

// Result says how the game stands, with Red as game.First. Of the endings
// without a move, a referee knows only that in which every mobile piece fell.
func (r Referee) Result() game.Result {
	if n := len(r.log); n > 0 && r.Call(r.log[n-1]).FlagTaken {
		return game.Result{Over: true, Winner: game.Side(r.log[n-1].Colour), Reason: "result.flag"}
	}
	switch red, blue := r.mobile(Red), r.mobile(Blue); {
	case red && blue:
		return game.Result{}
	case red:
		return game.Result{Over: true, Winner: game.First, Reason: "result.no-move"}
	case blue:
		return game.Result{Over: true, Winner: game.Second, Reason: "result.no-move"}
	}
	return game.Result{Over: true, Drawn: true, Reason: "result.neither-moves"}
}

func (r Referee) mobile(colour Colour) bool {
	for kind := range Kinds {
		if kind.Movable() && r.left(colour, kind) > 0 {
			return true
		}
	}
	return false
}

// String returns the rules and a word for each collision: the attacker's and
// the defender's characters in a position, as in "hidden Ab xB".
func (r Referee) String() string {
	words := []string{Rules{MinesFall: r.MinesFall}.String()}
	for _, c := range r.log {
		words = append(words, TokenOf(c.Colour, c.Attacker).String()+TokenOf(c.Colour.Other(), c.Defender).String())
	}
	return strings.Join(words, " ")
}

// ParseReferee reads what Referee.String wrote. With an error, which is a
// *diag.Diagnostic that quotes no piece, it returns the collisions before the fault.
func ParseReferee(text string) (Referee, error) {
	words := strings.Split(text, " ")
	rules, err := ParseRules(words[0])
	if err != nil || rules.Mode != Hidden {
		return Referee{}, diag.New("referee.damaged", 1)
	}
	r := Referee{MinesFall: rules.MinesFall}
	for i, word := range words[1:] {
		c, ok := parseCollision(word)
		if ok {
			r, err = r.Judge(c)
		}
		if !ok || err != nil {
			return r, diag.New("referee.damaged", i+1)
		}
	}
	return r, nil
}

func parseCollision(word string) (Collision, bool) {
	if len(word) != 2 {
		return Collision{}, false
	}
	a, d := strings.IndexByte(alphabet, word[0]), strings.IndexByte(alphabet, word[1])
	if a <= 0 || d <= 0 || Token(a).Colour() == Token(d).Colour() {
		return Collision{}, false
	}
	return Collision{Token(a).Colour(), Token(a).Kind(), Token(d).Kind()}, true
}
