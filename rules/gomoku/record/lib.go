package record

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// This file holds what the reader and the writer of RenLib's files share.
// docs/reference/formats.md#renlib-books specifies the format.

const (
	libSize   = 15
	libMagic  = "\xffRenLib\xff"
	libHeader = libMagic + "\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff"
)

// The flags of a node.
const (
	libSibling    = 0x80 // one follows later
	libLeaf       = 0x40
	libOldComment = 0x20
	libMarked     = 0x10
	libComment    = 0x08
	libStart      = 0x04
	libNoMove     = 0x02
	libExtended   = 0x01 // two more bytes follow, of which the lowest bit says that there is a label
)

// titleEnd parts the title of a comment from the rest. In a tree the title is the first line.
const titleEnd = "\x08"

// textEnd parts a file's texts while they are decoded or encoded many at a time.
const textEnd = "\x1f"

// libProperty holds what a node has in a .lib and a tree has no other place for: the
// names in libFlags, and untitled.
const libProperty = "RENLIB"

// untitled says that the first line of a comment is no title.
const untitled = "untitled"

var libFlags = []struct {
	flag byte
	name string
}{
	{libStart, "start"},
	{libMarked, "marked"},
	{libNoMove, "no-move"}, // on a label that a stored book holds as a move
}

// A libNode is a node as a file has it.
type libNode struct {
	point byte // 0 for a pass or the root
	flags byte
	ply   int

	comment, label []byte // not decoded, and only of use if the flag for each is set
}

// textFlags are those that give a node a text, in the order of the texts.
var textFlags = [...]byte{libComment, libExtended}

// paddedLength returns how many bytes a text takes, with its NUL and any padding.
func paddedLength(text []byte) int { return (len(text) + 2) &^ 1 }

// isLabel reports whether n is no move, but says something about the position at its ply.
func (n *libNode) isLabel() bool { return n.flags&libNoMove != 0 }

func hasLibHeader(data []byte) bool { return bytes.HasPrefix(data, []byte(libMagic)) }

func isLib(data []byte) bool { return hasLibHeader(data) || isOldestLib(data) }

// isOldestLib reports whether data is a book without a header. That begins with h8, which
// is also the letter x, so it must be no text and its start must be a sound tree.
func isOldestLib(data []byte) bool {
	const centre = 0x78
	if len(data) < 2 || data[0] != centre {
		return false
	}
	start := data[:min(len(data), StartSize)]
	if utf8.Valid(start) && bytes.IndexByte(start, 0) < 0 || FormatOf(string(start)) != Pos {
		return false
	}
	s := scanLib(start, nil, func(*libNode) {})
	return s.fault == nil || s.fault.Code == "lib.cut-short" && s.count > 1
}

// libPoint reads the column from 1 in the low four bits, and the row from 0 at the top in the others.
func libPoint(code byte) (p game.Point, ok bool) {
	p = game.Point{Col: int(code&0x0f) - 1, Row: libSize - 1 - int(code>>4)}
	return p, p.Col >= 0 && p.Row >= 0
}

func libCode(p game.Point) byte { return byte((libSize-1-p.Row)<<4 | (p.Col + 1)) }

// libMoves returns the move for each code of a point.
func libMoves() (moves [256]string) {
	for code := range moves {
		if p, ok := libPoint(byte(code)); ok {
			moves[code] = p.String()
		}
	}
	moves[0] = gomoku.Pass
	return moves
}

// valuesOf returns those of a node's properties with some name.
func valuesOf(n *game.Node, name string) (values []string) {
	for _, p := range n.Properties {
		if p.Name == name {
			values = append(values, p.Values...)
		}
	}
	return values
}

func toUnixLines(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}
