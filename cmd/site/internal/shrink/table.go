package shrink

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// The Go runtime finds the function of an address through findfunctab, which has
// a record for every 4,096 addresses. In WebAssembly each function takes 65,536
// of them, so the table is over 2 MB of plain counting: 16 records of function 1,
// 16 of function 2, and so on. A loop writes it sooner than a browser reads it.
const (
	recordSize  = 20 // the function's number in four bytes, and zeros
	perFunction = 16
)

// A table is a run of such records, from function 1 on.
type table struct{ address, records uint64 }

func record(i uint64) []byte {
	var r [recordSize]byte
	binary.LittleEndian.PutUint32(r[:], uint32(1+i/perFunction))
	return r[:]
}

// cutTable takes the table out of the segments. It takes only bytes that match
// record for record, so a table of another shape is simply left in.
func cutTable(segments []segment) ([]segment, table) {
	var opening []byte
	for i := range uint64(4 * perFunction) {
		opening = append(opening, record(i)...)
	}
	for i, s := range segments {
		at := bytes.Index(s.data, opening)
		if at < 0 {
			continue
		}
		t, rest := table{address: s.address + uint64(at)}, s.data[at:]
		for bytes.HasPrefix(rest, record(t.records)) {
			t.records, rest = t.records+1, rest[recordSize:]
		}
		before, after := segment{s.address, s.data[:at]}, segment{t.address + t.records*recordSize, rest}
		return slices.Replace(segments, i, i+1, before, after), t
	}
	return segments, table{}
}

const (
	opLoop     = 0x03
	opEnd      = 0x0b
	opBranchIf = 0x0d
	opGet      = 0x20
	opTee      = 0x22
	opStore    = 0x36
	opConst    = 0x41
	opLess     = 0x49
	opAdd      = 0x6a
	opMultiply = 0x6c
	opDivide   = 0x6e
	typeNone   = 0x40
	typeInt32  = 0x7f
)

// code returns the body of a function that writes the table into zeroed memory.
func (t table) code() []byte {
	n := func(value uint64) []byte { return appendConst(nil, value) }
	i, add := []byte{opGet, 0}, []byte{opAdd}
	return slices.Concat(
		[]byte{1, 1, typeInt32}, // var i
		[]byte{opLoop, typeNone},
		i, n(recordSize), []byte{opMultiply}, n(t.address), add, // where record i lies
		i, n(perFunction), []byte{opDivide}, n(1), add, // its function
		[]byte{opStore, 0, 0},
		i, n(1), add, []byte{opTee, 0}, // i++
		n(t.records), []byte{opLess, opBranchIf, 0},
		[]byte{opEnd, opEnd},
	)
}
