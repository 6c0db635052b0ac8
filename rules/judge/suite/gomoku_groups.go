package suite

import (
	"math/rand/v2"

	"sanqi/rules/diag"
	"sanqi/rules/gomoku"
	"sanqi/rules/judge"
)

// The groups. The first four are the directions, in their order.
const (
	oneEndGroup = len(directions) + iota
	borderGroup
	nearMissGroup
	edgeGroup
	crowdGroup
	gomokuGroupCount
)

var gomokuGroupNames = [gomokuGroupCount]diag.Term{
	across: "group.rows", down: "group.columns", downRight: "group.down-right", downLeft: "group.down-left",
	oneEndGroup: "group.one-end", borderGroup: "group.border", nearMissGroup: "group.near-misses", edgeGroup: "group.edge", crowdGroup: "group.crowds",
}

const gomokuPoints = 10 // of each group

func gomokuSample() Group {
	var tests []Test
	for _, board := range judge.GomokuExamples() {
		tests = append(tests, Test{judge.GomokuCase(board)})
	}
	return Group{"group.sample", gomokuPoints, tests}
}

func gomokuGroups(seed int64) Groups {
	b := gomokuBoards{random: fixedRandom()}
	for _, d := range directions {
		b.addInBothColours(fourAt(middle, d, openFour))
	}
	b.addPlacements()
	b.addMissingLines()
	b.addNoFours()
	b.addFoursAmongOthers()
	b.addCrowds()
	for _, c := range generated(judge.Gomoku, 17, seed) {
		if keepsToStatement(&c.Gomoku) {
			b.addTo(crowdGroup, c.Gomoku)
		}
	}
	groups := Groups{gomokuSample()}
	for i, tests := range b.groups {
		groups = append(groups, Group{gomokuGroupNames[i], gomokuPoints, tests})
	}
	return groups
}

// gomokuBoards collects tests of one board each.
type gomokuBoards struct {
	random *rand.Rand
	groups [gomokuGroupCount][]Test
	count  int
}

func (b *gomokuBoards) addTo(group int, board gomoku.Board) {
	b.groups[group] = append(b.groups[group], Test{judge.GomokuCase(board)})
	b.count++
}

// add puts a board in the group of the hardest thing about it.
func (b *gomokuBoards) add(board gomoku.Board) {
	const mostAcrossTheEdge = 9 // the stones that ownStonesBeyond adds
	four := liveFour(&board)
	first, last := spotOf(four.Points[0]), spotOf(four.Points[3])
	others := len(bystanders(&board))
	switch {
	case (first.isNearEdge() || last.isNearEdge()) && four.Stone != gomoku.Empty && others <= mostAcrossTheEdge:
		b.addTo(borderGroup, board)
	case others > 1:
		b.addTo(crowdGroup, board)
	case len(four.Ends) == 1:
		b.addTo(oneEndGroup, board)
	default:
		b.addTo(directionOf(four.Points[0], four.Points[1]), board)
	}
}
