package shrink

import (
	"encoding/binary"
	"errors"
	"slices"
)

var errModule = errors.New("the WebAssembly is not laid out as Go's linker lays it out")

const header = "\x00asm\x01\x00\x00\x00"

// The sections that are touched, by their numbers in the WebAssembly specification.
const (
	typeSection     = 1
	importSection   = 2
	functionSection = 3
	startSection    = 8
	elementSection  = 9
	codeSection     = 10
	dataSection     = 11
)

type section struct {
	id   uint64
	body []byte
}

// A module has each of the sections above, but for the start section.
type module []section

func readModule(wasm []byte) (m module, err error) {
	r := reader{rest: wasm}
	if string(r.take(uint64(len(header)))) != header {
		return nil, errModule
	}
	for len(r.rest) > 0 {
		m = append(m, section{r.number(), r.take(r.number())})
	}
	for _, id := range []uint64{typeSection, importSection, functionSection, elementSection, codeSection, dataSection} {
		if m.index(id) < 0 || m.index(startSection) >= 0 {
			return nil, errModule
		}
	}
	return m, r.err
}

func (m module) index(id uint64) int {
	return slices.IndexFunc(m, func(s section) bool { return s.id == id })
}

func (m module) section(id uint64) *section { return &m[m.index(id)] }

func (m module) bytes() []byte {
	out := []byte(header)
	for _, s := range m {
		out = appendSized(binary.AppendUvarint(out, s.id), s.body)
	}
	return out
}

// addStart adds a function that runs when the module is instantiated.
func (m *module) addStart(code []byte) error {
	const noParametersNoResults = "\x60\x00\x00"
	signature, err1 := m.section(typeSection).add([]byte(noParametersNoResults))
	function, err2 := m.section(functionSection).add(binary.AppendUvarint(nil, signature))
	_, err3 := m.section(codeSection).add(appendSized(nil, code))
	imports := reader{rest: m.section(importSection).body}
	function += imports.number() // Go imports only functions, and they are numbered first.
	*m = slices.Insert(*m, m.index(elementSection), section{startSection, binary.AppendUvarint(nil, function)})
	return errors.Join(err1, err2, err3, imports.err)
}

// add appends an entry to the list that a section holds, and returns its index.
func (s *section) add(entry []byte) (uint64, error) {
	r := reader{rest: s.body}
	count := r.number()
	s.body = slices.Concat(binary.AppendUvarint(nil, count+1), r.rest, entry)
	return count, r.err
}

func appendSized(out, data []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(data))), data...)
}

// appendConst appends the instruction i32.const. Its operand is signed.
func appendConst(out []byte, n uint64) []byte {
	out = binary.AppendUvarint(append(out, opConst), n)
	if last := len(out) - 1; out[last]&0x40 != 0 { // this bit would make it negative
		out[last] |= 0x80
		out = append(out, 0)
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
