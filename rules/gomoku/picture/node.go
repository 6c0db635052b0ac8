package picture

// A node is what is seen at one point of a mesh.
type node struct {
	shown bool
	piece float64     // its roundness
	links [4]contrast // along the axes
}

func (l lens) node(p Spot, play layout) node {
	if !l.shows(p) {
		return node{}
	}
	n := node{shown: true, piece: l.roundness(p)}
	for i, d := range axes {
		n.links[i] = l.anyLine().link(p, d, play)
	}
	return n
}

// joint says how much the way from one node to the next, along an axis, speaks for a board.
func joint(from, to node, axis int, k ink, play layout) float64 {
	out, back := from.worth(axis, k, play), to.worth(axis+2, k, play)
	switch {
	case !from.shown || !to.shown:
		return -4
	case play == inCells: // either stone may hide the line between them
		return max(out, back)
	}
	return min(out, back)
}

// worth says how much n's link along an axis speaks for a board.
func (n node) worth(axis int, k ink, play layout) float64 {
	switch {
	case k.drew(n.links[axis]):
		return 1
	case n.piece > 0:
		return 0.9
	case play == onLines && k.bounds(n.links[axis]):
		return -1.1 // such a side counts only if it makes a usual size
	}
	return -2
}
