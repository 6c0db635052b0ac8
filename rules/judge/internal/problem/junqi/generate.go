package junqi

import (
	"math/rand/v2"

	"sanqi/rules/judge/internal/generate"
	"sanqi/rules/junqi"
)

// recipes holds the codes to draw an attacker and a defender from, where
// "=" is the attacker's.
var recipes = [...][2]string{
	{"B", "F"}, {"B", "M"}, {"9", "M"}, {"12345678", "M"}, {"123456789", "F"}, {"123456789", "B"},
	{"B", "123456789B"}, {"M", "BF"}, {"F", "BF"}, {"MF", "123456789M"}, {"123456789", "="},
	{"1234", "56789"}, {"56789", "1234"},
}

// freePairs is the number of cases in a round that follow no recipe. They
// are dealt from a shuffled pack of all pairs, so that a long input has them all.
const freePairs = 7

func newMaker(random *rand.Rand) generate.Maker {
	const kinds = int(junqi.Kinds)
	var pack []int
	draw := func(codes string) junqi.Kind { return pieceCodes[codes[random.IntN(len(codes))]] - 1 }
	return func(text []byte, recipe int) []byte {
		if recipe >= len(recipes) {
			if len(pack) == 0 {
				pack = random.Perm(kinds * kinds)
			}
			text, pack = appendPair(text, junqi.Kind(pack[0]/kinds), junqi.Kind(pack[0]%kinds)), pack[1:]
			return text
		}
		attacker := draw(recipes[recipe][0])
		defender := attacker
		if codes := recipes[recipe][1]; codes != "=" {
			defender = draw(codes)
		}
		return appendPair(text, attacker, defender)
	}
}
