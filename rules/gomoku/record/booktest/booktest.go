// Package booktest makes RenLib books of any size, for tests and benchmarks.
package booktest

import (
	"math/rand/v2"
	"strconv"
)

// A Shape says what a book is like. Its moves are random, so long lines break the rules.
type Shape struct {
	Name  string
	Width int // a position has up to about so many moves
	Run   int // and a line of fewer moves than this does not fork
	// Every so many moves has a label, has a comment, or is a pass. With 0, none has.
	Label, Comment, Pass int
}

// Mixed is a book whose lines fork often at first, and then run on.
var Mixed = Shape{Name: "mixed", Width: 12, Run: 12, Label: 5, Comment: 20}

// Shapes holds one book like those that are published, and then Mixed and three extremes.
var Shapes = []Shape{
	{Name: "bare", Width: 12, Run: 4, Pass: 500},
	Mixed,
	{Name: "wide", Width: 60, Run: 1},
	{Name: "deep", Width: 1, Run: 40},
	{Name: "labelled", Width: 12, Run: 4, Label: 1},
}

// Comment returns the comment of the move that has some number in the file.
func Comment(number int) string { return "黑必胜 #" + strconv.Itoa(number) + "." }

// Lib returns the same file each time, as Sanqi would write it.
func (s Shape) Lib(moves int) []byte {
	const start = "\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\x00\x00"
	b := book{Shape: s, random: rand.New(rand.NewPCG(1, 0)), file: []byte(start)}
	var middle []byte
	for i := range byte(81) {
		middle = append(middle, (11-i/9)<<4|(4+i%9))
	}
	b.addLines(moves, middle)
	return b.file
}

type book struct {
	Shape
	random *rand.Rand
	file   []byte
	count  int
}

// addLines adds so many moves from a position in which some points are free.
func (b *book) addLines(size int, free []byte) {
	forks := min(1+b.random.IntN(1+size/b.Run), 3+b.random.IntN(b.Width), size)
	var left [81]byte
	for i := range forks {
		pick := i + b.random.IntN(len(free)-i)
		free[i], free[pick] = free[pick], free[i]
		own := (size + forks - i - 1) / (forks - i)
		b.addMove(free[i], i, i < forks-1, own == 1)
		if own > 1 {
			b.addLines(own-1, append(append(left[:0], free[:i]...), free[i+1:]...))
		}
		size -= own
	}
}

func (b *book) addMove(point byte, variation int, hasSibling, isLeaf bool) {
	b.count++
	isDue := func(every int) bool { return every > 0 && b.count%every == 0 }
	if isDue(b.Pass) {
		point = 0
	}
	hasLabel, hasComment := isDue(b.Label), isDue(b.Comment)
	b.file = append(b.file, point, flag(hasSibling, 0x80)|flag(isLeaf, 0x40)|flag(hasComment, 0x08)|flag(hasLabel, 0x01))
	if hasLabel {
		b.file = append(b.file, 0, 1)
	}
	if hasComment {
		b.addText(Comment(b.count))
	}
	if hasLabel {
		b.addText(string(rune('a' + variation%26)))
	}
}

func flag(isSet bool, bit byte) byte {
	if isSet {
		return bit
	}
	return 0
}

func (b *book) addText(text string) {
	b.file = append(append(b.file, text...), "\x00\x00"[len(text)%2:]...)
}
