package suite

import (
	"slices"

	"sanqi/rules/diag"
	"sanqi/rules/judge"
	"sanqi/rules/junqi"
)

var junqiProblem = Problem{
	Game:     judge.Junqi,
	Groups:   junqiGroups,
	Sample:   junqiSample,
	Input:    concatenate,
	Memory:   65_536 << 10,
	Layouts:  []Layout{{"test.layout.last-newline", withoutLastNewline}},
	Simplest: judge.JunqiCase(0, 1),
	Simpler:  func(judge.Case) []judge.Case { return nil },
	Draw:     drawJunqi,
	Query:    func(c judge.Case) string { return "a=" + c.Attacker.String() + "&d=" + c.Defender.String() },
	quiz:     func() []Test { return []Test{sample(judge.Junqi), allPairs()} },
	causes:   junqiCauses,
}

func drawJunqi(c judge.Case) Picture {
	var pair []Cell
	for _, kind := range []junqi.Kind{c.Attacker, c.Defender} {
		pair = append(pair, Cell{Text: kind.String(), Name: diag.Term("piece." + kind.String())})
	}
	return Picture{Pieces, [][]Cell{pair}}
}

// longRounds is how often the longest test has each pair. The statement sets no
// limit; this outgrows an array of 5,000 and leaves a slow language time enough.
const longRounds = 35

func allPairs() (pairs Test) {
	for attacker := range junqi.Kinds {
		for defender := range junqi.Kinds {
			pairs = append(pairs, judge.JunqiCase(attacker, defender))
		}
	}
	return pairs
}

func junqiSample() Group { return Group{"group.sample", 10, []Test{sample(judge.Junqi)}} }

func junqiGroups(seed int64) Groups {
	pairs, random := allPairs(), fixedRandom()
	var doubled, long Test
	for _, pair := range pairs {
		doubled = append(doubled, pair, pair)
	}
	backwards := slices.Clone(pairs)
	slices.Reverse(backwards)
	for range longRounds {
		long = append(long, shuffled(random, pairs)...)
	}
	return Groups{
		junqiSample(),
		{"group.ranks", 20, decidedBy(junqi.RankRule)},
		{"group.mines", 15, decidedBy(junqi.MineRule)},
		{"group.bombs", 15, decidedBy(junqi.BombRule)},
		{"group.flag", 15, decidedBy(junqi.FlagRule)},
		{"group.immobile", 15, decidedBy(junqi.ImmobileRule)},
		{"group.mixed", 10, []Test{pairs, backwards, doubled, generated(judge.Junqi, 200, seed), long}},
	}
}

// singlePairs lets each piece begin an input and end one, and each answer stand alone.
const singlePairs = "1 2\n2 1\n3 3\n4 5\n5 4\n6 B\n7 8\n8 M\n9 M\nM 7\nB F\nF 9\n1 6\n"

// decidedBy returns the single pairs that a rule decides, and then a test with all that it does.
func decidedBy(rule junqi.Rule) []Test {
	isOther := func(c judge.Case) bool { return junqi.Fight(c.Attacker, c.Defender).Rule != rule }
	singles := slices.DeleteFunc(read(judge.Junqi, singlePairs), isOther)
	return append(slices.Collect(slices.Chunk(singles, 1)), slices.DeleteFunc(allPairs(), isOther))
}

// junqiCauses tries another pair where one wrong answer leaves open how far the mistake goes.
func junqiCauses(q *Inquiry, r reply) []cause {
	mistakes := r.Mistakes(r.got)
	if len(mistakes) == 0 {
		return []cause{unspecific("cause.unknown", r)}
	}
	narrowest, widest := mistakes[0], mistakes[len(mistakes)-1]
	switch {
	case widest == "judge.cause.ranks" && narrowest == widest:
		other := judge.JunqiCase(r.Defender, r.Attacker)
		if !q.ask(other).fits(widest) {
			return []cause{unspecific("cause.unknown", r)}
		}
	case narrowest != widest && r.Attacker != r.Defender:
		ordinary := q.ask(judge.JunqiCase(junqi.Marshal, r.Defender))
		if ordinary.fits(widest) {
			return []cause{knownMistake(widest, ordinary)}
		}
	}
	return []cause{knownMistake(narrowest, r)}
}
