package main

import (
	"maps"
	"testing"
)

const wasmHeader = "\x00asm\x01\x00\x00\x00"

// threeSegments has a custom section, then "ab" at 64, "c" at 68 and "d" at 1024.
const (
	threeSegments = wasmHeader + "\x00\x02\x01n" + "\x0b\x17\x03" +
		"\x00\x41\xc0\x00\x0b\x02ab" + "\x00\x41\xc4\x00\x0b\x01c" + "\x00\x41\x80\x08\x0b\x01d"
	twoSegments = wasmHeader + "\x00\x02\x01n" + "\x0b\x13\x02" +
		"\x00\x41\xc0\x00\x0b\x05ab\x00\x00c" + "\x00\x41\x80\x08\x0b\x01d"
)

func TestJoinSegments(t *testing.T) {
	if got, err := joinSegments([]byte(threeSegments)); string(got) != twoSegments || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, twoSegments)
	}
	if _, err := joinSegments([]byte(threeSegments[:len(threeSegments)-1])); err == nil {
		t.Error("a module that is cut short was accepted")
	}
}

func memoryOf(segments []segment) map[uint64]byte {
	memory := map[uint64]byte{}
	for _, s := range segments {
		for i, b := range s.data {
			if b != 0 {
				memory[s.address+uint64(i)] = b
			}
		}
	}
	return memory
}

func FuzzSegments(f *testing.F) {
	f.Add([]byte(threeSegments[len(wasmHeader)+6:]))
	f.Fuzz(func(t *testing.T, section []byte) {
		before, err := readSegments(section)
		if err != nil {
			return
		}
		if after, err := readSegments(writeSegments(join(before))); err != nil || !maps.Equal(memoryOf(after), memoryOf(before)) {
			t.Errorf("%v became %v, %v", before, after, err)
		}
	})
}
