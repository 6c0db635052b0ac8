package shrink

import (
	"maps"
	"testing"
)

// threeSegments has "ab" at 64, "c" at 68 and "d" at 1024.
const (
	threeSegments = "\x03" + "\x00\x41\xc0\x00\x0b\x02ab" + "\x00\x41\xc4\x00\x0b\x01c" + "\x00\x41\x80\x08\x0b\x01d"
	twoSegments   = "\x02" + "\x00\x41\xc0\x00\x0b\x05ab\x00\x00c" + "\x00\x41\x80\x08\x0b\x01d"
)

func TestJoin(t *testing.T) {
	segments, err := readSegments([]byte(threeSegments))
	if got := writeSegments(join(segments)); string(got) != twoSegments || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, twoSegments)
	}
	if _, err := readSegments([]byte(threeSegments[:len(threeSegments)-1])); err == nil {
		t.Error("a section that is cut short was accepted")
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
	f.Add([]byte(threeSegments))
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
