package junqi

// A link is a clash, with the kinds that fit it.
type link struct {
	Clash
	*pairs
}

// pairs holds the kinds that collide with one outcome.
type pairs struct {
	defenders [Kinds]KindSet // by the attacker
	attackers [Kinds]KindSet // by the defender
}

// An outcome is all that decides which kinds fit a clash.
type outcome struct{ minesFall, attackerFalls, defenderFalls bool }

var pairsOf = func() map[outcome]*pairs {
	table := map[outcome]*pairs{}
	for _, rules := range []Rules{{}, {MinesFall: true}} {
		for attacker := range Kinds {
			for defender := range Kinds {
				ruling := rules.Fight(attacker, defender)
				key := outcome{rules.MinesFall, ruling.AttackerFalls, ruling.DefenderFalls}
				if table[key] == nil {
					table[key] = new(pairs)
				}
				table[key].defenders[attacker] |= Only(defender)
				table[key].attackers[defender] |= Only(attacker)
			}
		}
	}
	return table
}()

func newLink(rules Rules, c Clash) link {
	return link{c, pairsOf[outcome{rules.MinesFall, c.AttackerFalls, c.DefenderFalls}]}
}

// narrow keeps of each piece's kinds those that fit some kind of the other.
func (l link) narrow(sets *kindSets) {
	var attackers, defenders KindSet
	for kind := range sets[l.Attacker].All() {
		if fitting := l.defenders[kind] & sets[l.Defender]; fitting != 0 {
			attackers |= Only(kind)
			defenders |= fitting
		}
	}
	sets[l.Attacker], sets[l.Defender] = attackers, defenders
}

func (l link) holds(kinds *[MaxPieces]uint8) bool {
	return l.defenders[kinds[l.Attacker]].Has(Kind(kinds[l.Defender]))
}
