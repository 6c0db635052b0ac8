package expert

import (
	"math"

	"sanqi/rules/junqi"
)

// A tree is the search for a game in which neither army knows more than the other. It grows by one position
// at a time, where the policy and the values so far make that most promising (PUCT).
type tree struct {
	thinker *Thinker
	me      junqi.Colour // for whose side all its values are
}

// A node is a position that the tree has reached.
type node struct {
	value  float32 // on average over all below it
	visits float32
	edges  []edge // nil until it is reached again
}

// An edge is a move. It leads to one node, or for a flip to one for each piece that has been turned up.
type edge struct {
	Move
	prior, value, visits float32
	nodes                map[junqi.Token]*node
}

const (
	treePositions = 800
	curiosity     = 0.7  // the weight of the policy against the values
	doubt         = 0.15 // by how much a move that has not been tried is taken to be worse than its position
	softness      = 0.75 // what is left of the policy's scores
)

// best returns the option that the tree makes most of. It stops once no other could catch up.
func (t *tree) best(start *Position, options []Option) Move {
	root := &node{value: t.thinker.Judge(start, t.me).Value, visits: 1, edges: edgesOf(options)}
	var p Position
	var first, second *edge
	for left := treePositions; left > 0 && (second == nil || first.visits-second.visits < float32(left)); left-- {
		p = *start
		t.grow(root, &p)
		first, second = root.favourites()
	}
	return first.Move
}

// favourites returns the two edges with the most visits.
func (n *node) favourites() (first, second *edge) {
	for i := range n.edges {
		switch e := &n.edges[i]; {
		case first == nil || e.visits > first.visits:
			first, second = e, first
		case second == nil || e.visits > second.visits:
			second = e
		}
	}
	return first, second
}

// grow adds one position below a node, and returns its value.
func (t *tree) grow(n *node, p *Position) (value float32) {
	if n.visits == 0 || p.over {
		value = t.thinker.Judge(p, t.me).Value
	} else {
		e := t.pick(n, p)
		next := e.next(p)
		p.Play(e.Move)
		value = t.grow(next, p)
		e.visits++
		e.value += (value - e.value) / e.visits
	}
	n.visits++
	n.value += (value - n.value) / n.visits
	return value
}

func (t *tree) pick(n *node, p *Position) *edge {
	if n.edges == nil {
		n.edges = edgesOf(t.thinker.Decide(p).Options)
	}
	sign := float32(1)
	if !p.Friends(p.turn, t.me) {
		sign = -1
	}
	urge := float32(curiosity * math.Sqrt(float64(n.visits)))
	best, top := 0, float32(math.Inf(-1))
	for i := range n.edges {
		e := &n.edges[i]
		value := sign * e.value
		if e.visits == 0 {
			value = sign*n.value - doubt
		}
		if promise := value + urge*e.prior/(1+e.visits); promise > top {
			best, top = i, promise
		}
	}
	return &n.edges[best]
}

// edgesOf evens out the policy's shares a little, so that the tree finds what the policy overlooks.
func edgesOf(options []Option) []edge {
	edges := make([]edge, len(options))
	var total float32
	for i := range edges {
		edges[i] = edge{Move: options[i].Move, prior: float32(math.Exp(softness * float64(options[i].Score)))}
		total += edges[i].prior
	}
	for i := range edges {
		edges[i].prior /= total
	}
	return edges
}

// next returns the node that the move is to lead to. Before a flip, it chooses the piece that lies there.
func (e *edge) next(p *Position) *node {
	var token junqi.Token
	if e.From == e.To {
		piece := e.turnsUp(p)
		p.exchange(piece, p.taken.Piece(e.From))
		token = p.token(piece)
	}
	if e.nodes == nil {
		e.nodes = map[junqi.Token]*node{}
	}
	if e.nodes[token] == nil {
		e.nodes[token] = &node{}
	}
	return e.nodes[token]
}

func (e *edge) turnsUp(p *Position) int {
	var pool []int
	for piece := range p.pieces() {
		if p.faceDown[piece] {
			pool = append(pool, piece)
		}
	}
	// Steps of the golden ratio spread any number of visits evenly over the pool, which is in the order of the ranks.
	_, share := math.Modf((float64(e.visits) + 0.5) * math.Phi)
	return pool[int(share*float64(len(pool)))]
}

func (p *Position) token(piece int) junqi.Token {
	return junqi.TokenOf(colourOf(piece), p.kinds[piece])
}

// exchange has two pieces change places.
func (p *Position) exchange(a, b int) {
	p.squares[a], p.squares[b] = p.squares[b], p.squares[a]
	p.taken.Put(p.squares[a], a)
	p.taken.Put(p.squares[b], b)
}
