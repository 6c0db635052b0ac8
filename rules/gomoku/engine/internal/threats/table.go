package threats

import (
	"math/bits"

	"sanqi/rules/gomoku/engine/internal/field"
)

// infinite is the proof number of a node that is disproved, and the other way round.
const infinite = 1 << 30

// numbers estimate the work that it takes to prove the attacker's win, and to disprove it.
type numbers struct{ proof, disproof uint32 }

var (
	open   = numbers{unit, unit}
	won    = numbers{0, infinite}
	failed = numbers{infinite, 0}
)

func (n numbers) solved() bool { return n.proof == 0 || n.disproof == 0 }

// A node is what is known of a position under one bound on the length.
type node struct {
	key uint64
	numbers
	at    uint32 // where its edges were put in the ring
	age   uint16
	count uint16 // of its edges that are still open
	// move is the attacker's winning move, or the defence that has held out longest.
	move   uint16
	resist uint16 // how well that defence did
	length uint8  // of the win
	turns  uint8  // the most moves that the attacker makes before its five, every block included
	effort uint8  // how often the node has been widened
	work   uint8  // the bits in the count of nodes spent on it
}

// An edge is a move that is not solved yet, with the numbers that it last had.
// The move field.None stands for widening the node: a thorough search of its fours, which may add moves.
type edge struct {
	numbers
	penalty uint32 // makes an unlikely move look harder
	spent   uint32 // the nodes that it has had
	cell    uint16
	flags   uint8
}

const (
	counterFour     = 1 << iota // a defender's four that only seems to put the loss off
	quickFoursTried             // a quick look for a win by fours has found none
	imitated                    // the proof of a like position has been tried
)

// A table remembers nodes, their edges, and the positions without a win by
// fours. Old edges are overwritten, and are then worked out again.
type table struct {
	buckets  [][4]node // each length is a power of two
	ring     []edge
	failures []failure

	written   uint32 // the edges ever put in the ring
	age       uint16 // nodes of another age count as absent
	stamp     uint32 // the last that was given to failures
	lasting   uint32 // the stamp of the failures that hold for the whole search
	mostBytes int
}

// A failure is a position that so many fours do not win.
type failure struct {
	key   uint64
	stamp uint32
	fours uint32
}

// For each bucket the table has so many edges, failures and bytes in all.
const (
	edgesPerBucket    = 16
	failuresPerBucket = 2
	bytesPerFailure   = 16
	bytesPerBucket    = 4*32 + edgesPerBucket*20 + failuresPerBucket*bytesPerFailure
)

// reset forgets everything, and makes room for a search of so many nodes, or
// all the room allowed if nodes is 0.
func (t *table) reset(nodes int64) {
	size := t.room(nodes, 16, bytesPerBucket)
	t.age++
	if size > cap(t.buckets) || t.age == 0 {
		t.buckets, t.ring, t.age = make([][4]node, size), make([]edge, size*edgesPerBucket), 1
	}
	t.buckets, t.ring, t.written = t.buckets[:size], t.ring[:size*edgesPerBucket], 0
	t.resetFailures(size * failuresPerBucket)
}

// resetFailures forgets the failures, and makes room for so many.
func (t *table) resetFailures(size int) {
	if size > cap(t.failures) || t.stamp > 1<<31 {
		t.failures, t.stamp = make([]failure, size), 0
	}
	t.failures = t.failures[:size]
	t.stamp++
	t.lasting = t.stamp
}

// room returns how many entries to have for a search of so many nodes, or without a limit if that is 0.
func (t *table) room(nodes, nodesPerEntry int64, bytesPerEntry int) int {
	n := int64(t.mostBytes / bytesPerEntry)
	if nodes > 0 {
		n = min(n, nodes/nodesPerEntry)
	}
	return 1 << (bits.Len64(uint64(max(n, 256))) - 1)
}

// find returns the node with a key, or nil. It is good until the next store.
func (t *table) find(key uint64) *node {
	bucket := &t.buckets[key&uint64(len(t.buckets)-1)]
	for i := range bucket {
		if n := &bucket[i]; n.key == key && n.age == t.age {
			return n
		}
	}
	return nil
}

// store keeps n in place of the node in its bucket that is worth least.
func (t *table) store(n *node) {
	bucket := &t.buckets[n.key&uint64(len(t.buckets)-1)]
	least, slot := 1<<30, &bucket[0]
	for i := range bucket {
		old := &bucket[i]
		if old.age != t.age || old.key == n.key {
			slot = old
			break
		}
		worth := int(old.work)
		if old.proof == 0 {
			worth += 4 // lines and imitations are read from proofs
		}
		if worth < least {
			least, slot = worth, old
		}
	}
	*slot = *n
	slot.age = t.age
}

// edgesOf returns the place of n's edges, or nil if they have been overwritten.
func (t *table) edgesOf(n *node) []edge {
	if n.count == 0 || t.written-n.at > uint32(len(t.ring)) {
		return nil
	}
	return t.ring[n.at&uint32(len(t.ring)-1):][:n.count]
}

// keep saves the edges of n, in their old place if that will last a while.
func (t *table) keep(n *node, edges []edge) {
	size := uint32(len(t.ring))
	if len(edges) > int(n.count) || t.written-n.at > size/2 {
		if room := size - t.written&(size-1); room < uint32(len(edges)) {
			t.written += room
		}
		n.at = t.written
		t.written += uint32(len(edges))
	}
	n.count = uint16(len(edges))
	copy(t.edgesOf(n), edges)
}

// key names the position on the field under a bound on the length.
func (s *Solver) key(left int) uint64 {
	return s.field.Now().Key ^ field.Mix(uint64(left)<<32|uint64(s.field.Turn)<<48|1<<56)
}
