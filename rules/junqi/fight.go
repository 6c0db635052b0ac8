package junqi

// An Outcome is one of the judge's five answers.
type Outcome uint8

// The judge's answers.
const (
	CannotMove Outcome = iota
	FlagTaken
	AttackerWins
	DefenderWins
	BothFall
)

// String returns the judge's exact answer.
func (o Outcome) String() string { return [...]string{"Error", "Bingo", "1", "-1", "0"}[o] }

// A Rule is one of the rules of a collision. The first that applies decides.
type Rule uint8

// The rules of a collision, in the order in which they are tried.
const (
	ImmobileRule Rule = iota // mines and the flag cannot attack
	FlagRule                 // any attacker takes the flag
	BombRule                 // a bomb takes the other piece with it
	MineRule                 // a mine stops all but an engineer
	RankRule                 // the higher rank wins, and equals both fall
)

// A Ruling is the result of a collision.
type Ruling struct {
	Outcome Outcome
	Rule    Rule
	// AttackerFalls and DefenderFalls say which pieces leave the board.
	AttackerFalls, DefenderFalls bool
}

// Fight rules on a piece that moves onto an enemy piece.
func Fight(attacker, defender Kind) Ruling {
	switch {
	case !attacker.Movable():
		return Ruling{Outcome: CannotMove, Rule: ImmobileRule}
	case defender == Flag:
		return Ruling{Outcome: FlagTaken, Rule: FlagRule, AttackerFalls: attacker == Bomb, DefenderFalls: true}
	case attacker == Bomb || defender == Bomb:
		return decide(BombRule, true, true)
	case defender == Mine:
		return decide(MineRule, attacker != Engineer, attacker == Engineer)
	}
	return decide(RankRule, attacker >= defender, defender >= attacker)
}

func decide(rule Rule, attackerFalls, defenderFalls bool) Ruling {
	r := Ruling{Outcome: BothFall, Rule: rule, AttackerFalls: attackerFalls, DefenderFalls: defenderFalls}
	if !attackerFalls {
		r.Outcome = AttackerWins
	} else if !defenderFalls {
		r.Outcome = DefenderWins
	}
	return r
}
