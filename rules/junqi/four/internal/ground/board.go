package ground

import (
	"slices"
	"sync"
)

// A Board holds for each square the number of the piece on it plus one, or 0.
type Board [Squares]uint8

// A stop is a square that a piece passes on its straight way. The stops of all its
// ways stand in one list, in which those behind a stop come next.
type stop struct {
	Square
	behind uint8 // how many stops are out of reach if the square is taken
}

var stops = sync.OnceValue(func() *[Squares][]stop {
	var all [Squares][]stop
	var ways [Squares][][]Square
	for _, line := range Lines {
		backwards := slices.Clone(line)
		slices.Reverse(backwards)
		for i := range line {
			ways[line[i]] = append(ways[line[i]], line[i+1:])
			ways[backwards[i]] = append(ways[backwards[i]], backwards[i+1:])
		}
	}
	for from := range Squares {
		for i := range Roads[from] {
			ways[from] = append(ways[from], Roads[from][i:i+1])
		}
		all[from] = merge(nil, ways[from])
	}
	return &all
})

// merge appends the stops of some ways. Ways that begin alike share those stops.
func merge(list []stop, ways [][]Square) []stop {
	for i, way := range ways {
		alike := func(other []Square) bool { return len(other) > 0 && other[0] == way[0] }
		if len(way) == 0 || slices.ContainsFunc(ways[:i], alike) {
			continue
		}
		var onward [][]Square
		for _, other := range ways[i:] {
			if alike(other) {
				onward = append(onward, other[1:])
			}
		}
		at := len(list)
		list = merge(append(list, stop{Square: way[0]}), onward)
		list[at].behind = uint8(len(list) - at - 1)
	}
	return list
}

// Reach appends where a piece gets in one move: the empty squares, and the taken ones
// at which it stops. Only a piece that turns, the engineer, may leave one of the Lines.
func (b *Board) Reach(reached []Square, from Square, turns bool) []Square {
	if turns {
		reached, _ = b.flood(append(reached, Roads[from]...), from)
		return reached
	}
	list := stops()[from]
	for i := 0; i < len(list); i++ {
		reached = append(reached, list[i].Square)
		if b[list[i].Square] != 0 {
			i += int(list[i].behind)
		}
	}
	return reached
}

// flood appends all that the railway leads to, nearest first. It also returns, for each
// of those squares, the one before it on the way plus one.
func (b *Board) flood(reached []Square, from Square) (_ []Square, before [Squares]Square) {
	before[from] = from + 1
	for at, next := from, len(reached); ; next++ {
		if at == from || b[at] == 0 {
			for _, to := range Rails[at] {
				if before[to] == 0 {
					before[to], reached = at+1, append(reached, to)
				}
			}
		}
		if next == len(reached) {
			return reached, before
		}
		at = reached[next]
	}
}

// Route returns every square of a move that is within Reach, and whether only a piece
// that turns can make it.
func (b *Board) Route(from, to Square) (route []Square, turns bool) {
	if slices.Contains(Roads[from], to) || slices.Contains(Rails[from], to) {
		return []Square{from, to}, false
	}
	for _, line := range Lines {
		i, j := slices.Index(line, from), slices.Index(line, to)
		if i < 0 || j < 0 || slices.ContainsFunc(line[min(i, j)+1:max(i, j)], func(s Square) bool { return b[s] != 0 }) {
			continue
		}
		route = slices.Clone(line[min(i, j) : max(i, j)+1])
		if i > j {
			slices.Reverse(route)
		}
		return route, false
	}
	_, before := b.flood(nil, from)
	for route = []Square{to}; to != from; route = append(route, to) {
		to = before[to] - 1
	}
	slices.Reverse(route)
	return route, true
}
