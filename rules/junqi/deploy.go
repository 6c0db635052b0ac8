package junqi

import "math/rand/v2"

// This file knows how people set up. Its pictures have the flag on b1, the
// front rank first, and a digit for how likely a kind is on each square: each
// step up doubles the odds, and 0 is never.
var habits = []struct {
	kinds   []Kind
	picture string
}{
	{[]Kind{Flag}, "00000/00000/00000/00000/00000/01000"},
	// The other headquarters holds its piece for good, so it gets a cheap one.
	{[]Kind{Lieutenant}, "00000/00000/00000/00000/00000/00010"},
	{[]Kind{Mine}, "00000/00000/00000/00000/58443/80703"},
	// A bomb waits behind a strong piece or beside a camp, to avenge it.
	{[]Kind{Bomb}, "00000/60406/54045/40404/32232/00000"},
	{[]Kind{Marshal, General}, "74547/60406/53035/40204/21111/00000"},
	{[]Kind{MajorGeneral}, "74647/50405/43034/40304/33222/00000"},
	// Engineers keep out of the first clash, but near a railway.
	{[]Kind{Engineer}, "24142/40304/54045/50305/34555/10101"},
	{[]Kind{Brigadier, Colonel}, "64546/40404/43034/40304/55444/30302"},
	{[]Kind{Major, Captain, Lieutenant}, "33333/30303/33033/30303/33333/30303"},
}

// RandomLayout returns a layout such as an experienced player might choose:
// mines about the flag, a cheap piece in the other headquarters, the high ranks
// forward on the railways, and bombs behind them.
func RandomLayout(random *rand.Rand) Layout {
	var l Layout
	var placed [Kinds]int
	for _, habit := range habits {
		var odds [half]int
		for i := range odds {
			odds[readingOrder(i, len(odds))] = 1 << (habit.picture[i+i/Cols] - '0') >> 1
		}
		for _, kind := range habit.kinds {
			for placed[kind] < kind.Count() && l.place(kind, &odds, random) {
				placed[kind]++
			}
		}
	}
	if random.IntN(2) == 0 {
		return l.Mirror()
	}
	return l
}

// place puts a piece on a free square, drawn by the odds, if there is one.
func (l *Layout) place(kind Kind, odds *[half]int, random *rand.Rand) bool {
	chosen, total := Off, 0
	for square := range half {
		if l.board[square] == 0 && odds[square] > 0 {
			if total += odds[square]; random.IntN(total) < odds[square] {
				chosen = square
			}
		}
	}
	if chosen != Off {
		l.board[chosen] = TokenOf(Red, kind)
	}
	return chosen != Off
}
