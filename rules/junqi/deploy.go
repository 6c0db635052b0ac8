package junqi

import "math/rand/v2"

// This file states how people set up. The computer sets up so, and expects its enemies to.
// Every habit is for a flag on b1; half the layouts are then mirrored.

// The places about that flag.
const (
	flagPlace, otherHeadquarters Place = 1, 3
	leftOfFlag, rightOfFlag      Place = 0, 2
	beforeFlag                   Place = HomeCols + 1
)

// The other headquarters holds its piece for good, so it gets a cheap one, or a mine for
// the raider who guesses wrong. Of a hundred layouts:
const (
	withLieutenant, withMine, withCaptain = 67, 28, 4 // the one that is left has a major
	withTriangle                          = 19        // the three mines wall the flag in
)

// habits holds pictures with the front rank first, and a digit for how much a kind
// is liked on each place. 0 is never.
var habits = []struct {
	kinds   []Kind
	picture string
}{
	// Mines stand beside a headquarters, with the flag or not, or stop the railway at a corner.
	{[]Kind{Mine}, "00000/00000/00000/00000/55344/60504"},
	// A bomb waits behind a strong piece or beside a camp, to avenge it.
	{[]Kind{Bomb}, "00000/60406/54045/40404/33333/10101"},
	{[]Kind{Marshal, General}, "64446/60406/54045/40304/22222/00000"},
	{[]Kind{MajorGeneral}, "74547/50405/44044/40304/33333/00000"},
	// Engineers keep out of the first clash, but near a railway.
	{[]Kind{Engineer}, "24242/40404/44044/50305/44444/10101"},
	{[]Kind{Brigadier, Colonel}, "54545/40404/43034/40304/55555/40404"},
	{[]Kind{Major, Captain, Lieutenant}, "33333/30303/33033/30303/33333/30303"},
}

// Some people follow the habits more closely than others. For each layout, a step up in a
// picture makes a place more likely by a factor between these.
const loosest, strictest = 1.2, 2.2

// RandomLayout returns a layout such as a person might choose. Most have the high ranks
// forward on the railways, bombs behind them, and mines near a headquarters.
func RandomLayout(random *rand.Rand) Layout {
	factor := loosest + (strictest-loosest)*random.Float64()
	l := randomHeadquarters(random)
	triangle := l.isTriangle()
	for _, habit := range habits {
		var odds [Places]float64
		for i := range odds {
			place := readingOrder(i, len(odds))
			for range habit.picture[i+i/HomeCols] - '0' {
				odds[place] = max(odds[place]*factor, 1)
			}
		}
		before := l
		for l.fill(habit.kinds, &odds, random); l.isTriangle() != triangle; l.fill(habit.kinds, &odds, random) {
			l = before // the triangle has its share already
		}
	}
	if random.IntN(2) == 0 {
		return l.Mirror()
	}
	return l
}

// randomHeadquarters begins a layout with the flag, the other headquarters, and any triangle.
func randomHeadquarters(random *rand.Rand) (l Layout) {
	other, mine := Major, TokenOf(Red, Mine)
	switch n := random.IntN(100); {
	case n < withMine:
		other = Mine
	case n < withMine+withLieutenant:
		other = Lieutenant
	case n < withMine+withLieutenant+withCaptain:
		other = Captain
	}
	l.tokens[flagPlace], l.tokens[otherHeadquarters] = TokenOf(Red, Flag), TokenOf(Red, other)
	if other != Mine && random.IntN(100-withMine) < withTriangle {
		l.tokens[leftOfFlag], l.tokens[beforeFlag], l.tokens[rightOfFlag] = mine, mine, mine
	}
	return l
}

func (l *Layout) isTriangle() bool {
	mine := TokenOf(Red, Mine)
	return l.tokens[leftOfFlag] == mine && l.tokens[beforeFlag] == mine && l.tokens[rightOfFlag] == mine
}

// fill puts the pieces of some kinds that are still missing on free places, drawn by the odds.
func (l *Layout) fill(kinds []Kind, odds *[Places]float64, random *rand.Rand) {
	for _, kind := range kinds {
		token, missing := TokenOf(Red, kind), kind.Count()
		for _, placed := range l.tokens {
			if placed == token {
				missing--
			}
		}
		for range missing {
			chosen, total := Places, 0.0
			for place := range Places {
				if l.tokens[place] == 0 && odds[place] > 0 {
					total += odds[place]
					if total*random.Float64() <= odds[place] {
						chosen = place
					}
				}
			}
			l.tokens[chosen] = token
		}
	}
}
