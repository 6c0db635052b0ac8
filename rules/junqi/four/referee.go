package four

import (
	"slices"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// A Referee judges the collisions of four armies on a board that it cannot see. It never
// changes: its methods return a new one. The zero Referee begins a game without the house rule.
type Referee struct {
	MinesFall bool // as in Rules

	log    []Collision
	last   Call
	fates  Fates
	fallen [Armies][junqi.Kinds]int
}

// maxLog is more than a game can have, as each entry removes a piece or an army.
const maxLog = 2 * allPieces

// Withdrawal returns the entry for Judge by which an army goes out for a cause that
// a referee cannot see: it resigns, or its pieces are blocked.
func Withdrawal(a Army) Collision { return Collision{Attacker: a, Defender: Nobody} }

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
	switch withdraws := c == Withdrawal(c.Attacker); {
	case r.Result().Over:
		return r, diag.New("game.over")
	case len(r.log) == maxLog:
		return r, diag.New("referee.too-long", maxLog)
	case r.fates[c.Attacker] != Playing:
		return r, diag.New("four.is-out", c.Attacker.term())
	case withdraws:
		r.last = Call{}
		r.last.Out[c.Attacker], r.fates[c.Attacker] = Left, Left
	case r.fates[c.Defender] != Playing:
		return r, diag.New("four.is-out", c.Defender.term())
	case r.fates.Friends(c.Attacker, c.Defender):
		return r, diag.New("four.partners")
	case !c.Attacks.Movable():
		return r, diag.New("junqi.immobile")
	default:
		r.last = Rules{MinesFall: r.MinesFall}.call(c)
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
func (r *Referee) count(a Army, kind junqi.Kind) {
	if r.last.Falls[a] {
		r.fallen[a][kind]++
	}
	spent := r.last.Out[a] == Playing
	for k := range junqi.Kinds {
		spent = spent && (!k.Movable() || r.fallen[a][k] >= k.Count())
	}
	if spent {
		r.last.Out[a] = NoMove
	}
	r.fates[a] = r.last.Out[a]
}

// armyLetters holds the letter of each army in a referee's text.
const armyLetters = "rgpb"

// String returns the rules and a word for each entry. A collision has the letter of the army and
// the code of the piece for the attacker and the defender, and a withdrawal only the army: "hidden r1gB p".
func (r Referee) String() string {
	words := []string{Rules{MinesFall: r.MinesFall}.String()}
	for _, c := range r.log {
		word := armyLetters[c.Attacker : c.Attacker+1]
		if c.Defender != Nobody {
			word += c.Attacks.String() + armyLetters[c.Defender:c.Defender+1] + c.Defends.String()
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

// ParseReferee reads what Referee.String wrote. With an error, which is a
// *diag.Diagnostic that quotes no piece, it returns the entries before the fault.
func ParseReferee(text string) (Referee, error) {
	words := strings.Split(text, " ")
	rules, err := ParseRules(words[0])
	if err != nil || rules.Mode != Hidden {
		return Referee{}, diag.New("referee.damaged", 1)
	}
	r := Referee{MinesFall: rules.MinesFall}
	for i, word := range words[1:] {
		c, ok := parseEntry(word)
		if ok {
			r, err = r.Judge(c)
		}
		if !ok || err != nil {
			return r, diag.New("referee.damaged", i+1)
		}
	}
	return r, nil
}

func parseEntry(word string) (Collision, bool) {
	if len(word) != 1 && len(word) != 4 {
		return Collision{}, false
	}
	attacker := strings.IndexByte(armyLetters, word[0])
	if len(word) == 1 {
		return Withdrawal(Army(attacker)), attacker >= 0
	}
	defender := strings.IndexByte(armyLetters, word[2])
	attacks, attacksOK := junqi.ParseKind(word[1:2])
	defends, defendsOK := junqi.ParseKind(word[3:])
	return Collision{Army(attacker), Army(defender), attacks, defends}, attacker >= 0 && defender >= 0 && attacksOK && defendsOK
}
