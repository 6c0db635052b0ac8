// Package progress lets long work say how far it has come.
package progress

import (
	"iter"
	"unicode/utf8"
)

// A Func hears how much of some work is done, at least every few milliseconds. It may wait
// there while the page is drawn, or panic to end the work, so the work must hold no lock and
// must change nothing that outlasts it. A nil Func hears nothing.
type Func func(done, of int)

// Report tells f, unless that is nil.
func (f Func) Report(done, of int) {
	if f != nil {
		f(done, of)
	}
}

// Part returns the Func for the part of the work that lies between two percentages.
func (f Func) Part(from, to int) Func {
	if f == nil {
		return nil
	}
	const fineness = 100 // steps to a percent, so that a part can be parted again
	return func(done, of int) { f(from*fineness+(to-from)*fineness*done/max(of, 1), 100*fineness) }
}

// Piece is how many bytes are gone through between two reports.
const Piece = 64 << 10

// Pieces yields a text a Piece at a time, and reports on that.
func Pieces[Text string | []byte](text Text, f Func) iter.Seq[Text] {
	return func(yield func(Text) bool) {
		for rest := text; len(rest) > 0; {
			f.Report(len(text)-len(rest), len(text))
			var piece Text
			piece, rest = Cut(rest, Piece)
			if !yield(piece) {
				return
			}
		}
	}
}

// Cut returns the first so many bytes of a text, with the rest of any character of UTF-8 that they end in.
func Cut[Text string | []byte](text Text, size int) (piece, rest Text) {
	end := min(size, len(text))
	for end < len(text) && end < size+utf8.UTFMax && !utf8.RuneStart(text[end]) {
		end++
	}
	return text[:end], text[end:]
}

// A Meter reports on a way through some bytes, once for each Piece of them.
type Meter struct {
	Func Func
	Of   int
	due  int
}

// Reach says how far the way has come. It is cheap enough to be called for each byte.
func (m *Meter) Reach(at int) {
	if at >= m.due {
		m.report(at)
	}
}

func (m *Meter) report(at int) {
	m.due = at + Piece
	m.Func.Report(at, m.Of)
}
