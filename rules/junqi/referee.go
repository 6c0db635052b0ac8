package junqi

import (
	"slices"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// A Referee judges the collisions of a hidden game on a board that it cannot see.
// It never changes: Judge returns a new one.
type Referee struct {
	rules  Rules
	log    []Collision
	last   Call
	fates  Fates
	fallen [Colours][Kinds]int
}

// NewReferee returns one that has judged nothing yet.
func (b *Board) NewReferee(minesFall bool) Referee {
	return Referee{rules: Rules{b, Hidden, minesFall}, fates: b.fates()}
}

// Withdrawal returns the entry for Judge by which an army goes out for a cause that
// a referee cannot see: it resigns, or its pieces are blocked.
func Withdrawal(c Colour) Collision { return Collision{Attacker: c, Defender: Nobody} }

// Rules returns the rules of the game.
func (r Referee) Rules() Rules { return r.rules }

// Log returns what has been judged so far. It is secret until the game is over.
func (r Referee) Log() []Collision { return slices.Clone(r.log) }

// Last returns what every player is told about the last entry of the Log.
func (r Referee) Last() Call { return r.last }

// Fates says which armies are in the game.
func (r Referee) Fates() Fates { return r.fates }

// Result says how the game stands.
func (r Referee) Result() game.Result { return r.fates.result() }

// Judge returns r with one more collision or Withdrawal, or a *diag.Diagnostic. It does
// not refuse a kind of which all have fallen: anyone could then ask which those are.
func (r Referee) Judge(c Collision) (Referee, error) {
	maxLog := 2 * r.rules.Board.pieces() // more than a game can have, as each entry removes a piece or an army
	switch withdraws := c == Withdrawal(c.Attacker); {
	case r.Result().Over:
		return r, diag.New("game.over")
	case len(r.log) == maxLog:
		return r, diag.New("referee.too-long", maxLog)
	case r.fates[c.Attacker] != Playing:
		return r, diag.New("four.is-out", c.Attacker.Term())
	case withdraws:
		r.last = Call{}
		r.last.Out[c.Attacker], r.fates[c.Attacker] = Left, Left
	case r.fates[c.Defender] != Playing:
		return r, diag.New("four.is-out", c.Defender.Term())
	case r.fates.Friends(c.Attacker, c.Defender):
		return r, diag.New("four.partners")
	case !c.Attacks.Movable():
		return r, diag.New("junqi.immobile")
	default:
		r.last = r.rules.call(c)
		r.fates[c.Defender] = r.last.Out[c.Defender]
		if !r.Result().Over { // a flag that ends the game wins it, whatever it cost
			r.count(c.Attacker, c.Attacks)
			r.count(c.Defender, c.Defends)
		}
	}
	r.log = append(slices.Clip(r.log), c)
	return r, nil
}

// count follows what the last call means for one of its pieces. Of the armies without
// a move, a referee knows only one whose mobile pieces have all fallen.
func (r *Referee) count(c Colour, kind Kind) {
	if r.last.Falls[c] {
		r.fallen[c][kind]++
	}
	spent := r.last.Out[c] == Playing
	for k := range Kinds {
		spent = spent && (!k.Movable() || r.fallen[c][k] >= k.Count())
	}
	if spent {
		r.last.Out[c] = NoMove
	}
	r.fates[c] = r.last.Out[c]
}

// String returns the rules and a word for each entry of the log. Stored games hold this text.
func (r Referee) String() string {
	words := []string{r.rules.String()}
	for _, c := range r.log {
		words = append(words, r.rules.Board.formatEntry(c))
	}
	return strings.Join(words, " ")
}

// formatEntry writes the attacker and then the defender. With two armies each is its letter in a position: "Ab". With
// four it is its army's initial and the code of its kind: "r1gB". A withdrawal is the initial alone.
func (b *Board) formatEntry(c Collision) string {
	switch {
	case c.Defender == Nobody:
		return c.Attacker.initial()
	case b == Two:
		return TokenOf(c.Attacker, c.Attacks).String() + TokenOf(c.Defender, c.Defends).String()
	}
	return c.Attacker.initial() + c.Attacks.String() + c.Defender.initial() + c.Defends.String()
}

// ParseReferee reads what Referee.String wrote. With an error, which is a
// *diag.Diagnostic that quotes no piece, it returns the entries before the fault.
func (b *Board) ParseReferee(text string) (Referee, error) {
	words := strings.Split(text, " ")
	rules, err := b.ParseRules(words[0])
	if err != nil || rules.Mode != Hidden {
		return b.NewReferee(false), diag.New("referee.damaged", 1)
	}
	r := b.NewReferee(rules.MinesFall)
	for i, word := range words[1:] {
		c, ok := b.parseEntry(word)
		if ok {
			r, err = r.Judge(c)
		}
		if !ok || err != nil {
			return r, diag.New("referee.damaged", i+1)
		}
	}
	return r, nil
}

func (b *Board) parseEntry(word string) (c Collision, ok bool) {
	switch {
	case b == Two && len(word) == 2:
		attacker, defender := Token(max(strings.IndexByte(alphabet, word[0]), 1)), Token(max(strings.IndexByte(alphabet, word[1]), 1))
		c = Collision{attacker.Colour(), defender.Colour(), attacker.Kind(), defender.Kind()}
	case b != Two && len(word) == 4:
		c.Attacker, c.Defender = parseInitial(word[0])%Colours, parseInitial(word[2])%Colours
		c.Attacks, _ = ParseKind(word[1:2])
		c.Defends, _ = ParseKind(word[3:])
	case b != Two && len(word) == 1:
		c = Withdrawal(parseInitial(word[0]) % Colours)
	}
	// Each entry has one spelling, so whatever was misread comes out differently.
	return c, b.formatEntry(c) == word
}
