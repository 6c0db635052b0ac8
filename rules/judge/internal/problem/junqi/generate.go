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

const (
	kinds    = int(junqi.Kinds)
	allPairs = kinds * kinds
)

// appendNumberedPair appends a pair by its number, from 0 to allPairs-1.
func appendNumberedPair(text []byte, n int) []byte {
	return appendPair(text, junqi.Kind(n/kinds), junqi.Kind(n%kinds))
}

func newMaker(random *rand.Rand) generate.Maker {
	pack := generate.Rounds(random, allPairs)
	draw := func(codes string) junqi.Kind { return pieceCodes[codes[random.IntN(len(codes))]] - 1 }
	return func(text []byte, recipe int) []byte {
		if recipe >= len(recipes) {
			return appendNumberedPair(text, pack())
		}
		attacker := draw(recipes[recipe][0])
		defender := attacker
		if codes := recipes[recipe][1]; codes != "=" {
			defender = draw(codes)
		}
		return appendPair(text, attacker, defender)
	}
}

// newFileMaker gives each file a round of cases, but the last, which has every pair.
func newFileMaker(random *rand.Rand, n int) generate.FileMaker {
	add := newMaker(random)
	return func(i int) string {
		var text []byte
		if i == n-1 {
			for _, pair := range random.Perm(allPairs) {
				text = appendNumberedPair(text, pair)
			}
			return string(text)
		}
		for _, recipe := range random.Perm(len(recipes) + freePairs) {
			text = add(text, recipe)
		}
		return string(text)
	}
}
