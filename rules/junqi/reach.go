package junqi

import "slices"

// An Occupancy holds for each square the number of the piece on it plus one, or 0.
type Occupancy [MaxSquares]uint8

// Piece returns the number of the piece on a square, or -1.
func (o *Occupancy) Piece(s Square) int { return int(o[s]) - 1 }

// Put sets a piece on a square.
func (o *Occupancy) Put(s Square, piece int) { o[s] = uint8(piece + 1) }

// A stop is a square that a piece passes on its straight way. The stops of all its
// ways stand in one list, in which those behind a stop come next.
type stop struct {
	Square
	behind uint8 // how many stops are out of reach if the square is taken
}

func (b *Board) listStops() {
	var ways [MaxSquares][][]Square
	for _, line := range b.lines {
		backwards := slices.Clone(line)
		slices.Reverse(backwards)
		for i := range line {
			ways[line[i]] = append(ways[line[i]], line[i+1:])
			ways[backwards[i]] = append(ways[backwards[i]], backwards[i+1:])
		}
	}
	for from := range b.Squares() {
		for i := range b.roads[from] {
			ways[from] = append(ways[from], b.roads[from][i:i+1])
		}
		b.stops[from] = appendStops(nil, ways[from])
	}
}

// appendStops appends the stops of some ways. Ways that begin alike share those stops.
func appendStops(list []stop, ways [][]Square) []stop {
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
		list = appendStops(append(list, stop{Square: way[0]}), onward)
		list[at].behind = uint8(len(list) - at - 1)
	}
	return list
}

// Reach appends where a piece gets in one move: the empty squares, and the taken ones at which
// it stops. Only a piece that turns, the engineer, may change from one railway to another.
func (b *Board) Reach(reached []Square, taken *Occupancy, from Square, turns bool) []Square {
	if turns {
		reached, _ = b.flood(append(reached, b.roads[from]...), taken, from)
		return reached
	}
	list := b.stops[from]
	for i := 0; i < len(list); i++ {
		reached = append(reached, list[i].Square)
		if taken[list[i].Square] != 0 {
			i += int(list[i].behind)
		}
	}
	return reached
}

// isStraight reports whether a piece that does not turn gets from one square to another.
func (b *Board) isStraight(taken *Occupancy, from, to Square) bool {
	var buffer [MaxSquares]Square
	return slices.Contains(b.Reach(buffer[:0], taken, from, false), to)
}

// flood appends all that the railway leads to, nearest first. It also returns, for each
// of those squares, the one before it on the way plus one.
func (b *Board) flood(reached []Square, taken *Occupancy, from Square) (_ []Square, before [MaxSquares]Square) {
	before[from] = from + 1
	for at, next := from, len(reached); ; next++ {
		if at == from || taken[at] == 0 {
			for _, to := range b.rails[at] {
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

// route returns every square of a move that is within Reach, and whether only a piece
// that turns can make it.
func (b *Board) route(taken *Occupancy, from, to Square) (route []Square, turns bool) {
	if slices.Contains(b.roads[from], to) {
		return []Square{from, to}, false
	}
	isTaken := func(s Square) bool { return taken[s] != 0 }
	for _, line := range b.lines {
		i, j := slices.Index(line, from), slices.Index(line, to)
		if i < 0 || j < 0 || slices.ContainsFunc(line[min(i, j)+1:max(i, j)], isTaken) {
			continue
		}
		route = slices.Clone(line[min(i, j) : max(i, j)+1])
		if i > j {
			slices.Reverse(route)
		}
		return route, false
	}
	_, before := b.flood(nil, taken, from)
	for route = []Square{to}; to != from; route = append(route, to) {
		to = before[to] - 1
	}
	slices.Reverse(route)
	return route, true
}
