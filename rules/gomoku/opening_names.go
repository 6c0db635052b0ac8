package gomoku

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"sanqi/rules/game"
)

// A NamedOpening is one of Renju's 26 ways to place the first three stones.
type NamedOpening struct {
	Number  string // from "D1" to "D13" for the direct ones, and "I1" to "I13" for the indirect
	Chinese string
	Romaji  string // the Japanese name, which English uses

	stones [3]game.Point // from the centre
}

// Each opening is its third move on 15×15 and its names, in the order of their numbers.
const (
	directOpenings = `h10 寒星 Kansei, i10 溪月 Keigetsu, j10 疏星 Sosei, i9 花月 Kagetsu, j9 残月 Zangetsu, i8 雨月 Ugetsu, j8 金星 Kinsei,
		h7 松月 Shogetsu, i7 丘月 Kyugetsu, j7 新月 Shingetsu, h6 瑞星 Zuisei, i6 山月 Sangetsu, j6 游星 Yusei`
	indirectOpenings = `j10 长星 Chosei, j9 峡月 Kyogetsu, j8 恒星 Kosei, j7 水月 Suigetsu, j6 流星 Ryusei, i8 云月 Ungetsu, i7 浦月 Hogetsu,
		i6 岚月 Rangetsu, h7 银月 Gingetsu, h6 明星 Myojo, g7 斜月 Shagetsu, g6 名月 Meigetsu, f6 彗星 Suisei`
)

// NamedOpenings returns all 26, in the order of their numbers.
func NamedOpenings() []NamedOpening { return slices.Clone(namedOpenings()) }

var namedOpenings = sync.OnceValue(func() (all []NamedOpening) {
	for _, group := range []struct {
		letter, list string
		second       game.Point
	}{{"D", directOpenings, game.Point{Row: 1}}, {"I", indirectOpenings, game.Point{Col: 1, Row: 1}}} {
		for i, entry := range strings.Split(group.list, ",") {
			words := strings.Fields(entry)
			third, _ := game.ParsePoint(words[0])
			all = append(all, NamedOpening{
				Number: group.letter + strconv.Itoa(i+1), Chinese: words[1], Romaji: words[2],
				stones: [3]game.Point{{}, group.second, third.Step(centre(15), -1)},
			})
		}
	}
	return all
})

// Moves returns the three moves on a board of some size.
func (o NamedOpening) Moves(size int) (moves []string) {
	for _, offset := range o.stones {
		moves = append(moves, centre(size).Step(offset, 1).String())
	}
	return moves
}

// NameOpening returns the opening with which some moves begin, on an empty board
// of some size, however that is turned or mirrored. It passes over any Choice.
func NameOpening(moves []string, size int) (NamedOpening, bool) {
	const reach = 2
	var stones []game.Point // on the central 5×5, as a board of its own
	for _, move := range moves {
		if p, ok := game.ParsePoint(move); ok {
			stones = append(stones, p.Step(centre(size), -1).Step(game.Point{Col: reach, Row: reach}, 1))
		} else if !game.IsChoice(move) && move != game.NoMove {
			break
		}
	}
	if len(stones) < 3 {
		return NamedOpening{}, false
	}
	for s := range Symmetries {
		var turned [3]game.Point
		for i := range turned {
			turned[i] = s.Apply(stones[i], 2*reach+1).Step(game.Point{Col: reach, Row: reach}, -1)
		}
		for _, o := range namedOpenings() {
			if turned == o.stones {
				return o, true
			}
		}
	}
	return NamedOpening{}, false
}
