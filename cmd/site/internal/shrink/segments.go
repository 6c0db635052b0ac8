package shrink

import (
	"cmp"
	"encoding/binary"
	"slices"
)

// Go's linker cuts a program's data at every short run of zeros, into as many as
// 100,000 segments. The zeros would compress to nothing, and the segments'
// addresses do not: joining them saves 7% of the gzipped size.
const maxGap = 256 // longer runs of zeros are still left out

// A segment is data that is copied to an address when the program starts.
type segment struct {
	address uint64
	data    []byte
}

// readSegments returns what join relies on: segments in order, without overlap.
func readSegments(section []byte) (segments []segment, err error) {
	r := reader{rest: section}
	for n := r.number(); n > 0 && r.err == nil; n-- {
		memory, op, address, last := r.number(), r.number(), r.number(), r.number()
		if memory != 0 || op != opConst || last != opEnd || address >= 1<<31 {
			return nil, errModule
		}
		segments = append(segments, segment{address, r.take(r.number())})
	}
	slices.SortStableFunc(segments, func(a, b segment) int { return cmp.Compare(a.address, b.address) })
	for i := 1; i < len(segments); i++ {
		if before := segments[i-1]; before.address+uint64(len(before.data)) > segments[i].address {
			return nil, errModule
		}
	}
	return segments, r.err
}

func join(segments []segment) (joined []segment) {
	var end uint64
	for _, s := range segments {
		if joined == nil || s.address-end > maxGap {
			joined, end = append(joined, segment{address: s.address}), s.address
		}
		last := &joined[len(joined)-1]
		last.data = append(append(last.data, make([]byte, s.address-end)...), s.data...)
		end = s.address + uint64(len(s.data))
	}
	return joined
}

func writeSegments(segments []segment) []byte {
	out := binary.AppendUvarint(nil, uint64(len(segments)))
	for _, s := range segments {
		out = appendSized(append(appendConst(append(out, 0), s.address), opEnd), s.data)
	}
	return out
}
