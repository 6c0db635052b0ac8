package main

import (
	"cmp"
	"encoding/binary"
	"errors"
	"slices"
)

// Go's linker cuts a program's data at every short run of zeros, into as many as
// 100,000 segments. The zeros would compress to nothing, and the segments'
// addresses do not: joining them saves 7% of the gzipped size.
const (
	maxGap      = 256 // longer runs of zeros are still left out
	headerSize  = 8
	dataSection = 11
	opConst     = 0x41
	opEnd       = 0x0b
)

var errModule = errors.New("the WebAssembly is not laid out as Go's linker lays it out")

// A segment is data that is copied to an address when the program starts.
type segment struct {
	address uint64
	data    []byte
}

// joinSegments returns a module that starts with the same memory, from fewer segments.
func joinSegments(module []byte) ([]byte, error) {
	r := reader{rest: module}
	out := append([]byte(nil), r.take(headerSize)...)
	for len(r.rest) > 0 {
		id, body := r.number(), r.take(r.number())
		if id == dataSection {
			segments, err := readSegments(body)
			if err != nil {
				return nil, err
			}
			body = writeSegments(join(segments))
		}
		out = append(binary.AppendUvarint(binary.AppendUvarint(out, id), uint64(len(body))), body...)
	}
	return out, r.err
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
		out = binary.AppendUvarint(append(out, 0, opConst), s.address)
		if last := len(out) - 1; out[last]&0x40 != 0 { // the address is signed, and this bit would make it negative
			out[last] |= 0x80
			out = append(out, 0)
		}
		out = append(binary.AppendUvarint(append(out, opEnd), uint64(len(s.data))), s.data...)
	}
	return out
}

// A reader keeps its first error, and then reads nothing.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) number() uint64 {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.rest, r.err = nil, errModule
		return 0
	}
	r.rest = r.rest[size:]
	return value
}

func (r *reader) take(n uint64) (taken []byte) {
	if n > uint64(len(r.rest)) {
		r.rest, r.err = nil, errModule
		return nil
	}
	taken, r.rest = r.rest[:n], r.rest[n:]
	return taken
}
