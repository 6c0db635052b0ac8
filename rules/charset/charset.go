// Package charset turns the bytes of a text file into a string, whichever of
// the encodings in everyday use it was saved in.
package charset

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

const (
	utf8Mark = "\xef\xbb\xbf"
	// sampleSize is the number of bytes in which UTF-16 is looked for.
	sampleSize = 4096
	// pieceSize is the number of UTF-16 code units that are decoded at a time.
	pieceSize = 32
)

// Decode returns data as valid UTF-8 without a byte order mark. It recognises
// UTF-8, UTF-16 in either order, each with or without a mark, and GBK. Bytes
// that mean nothing in the encoding become U+FFFD.
func Decode(data []byte) string {
	switch {
	case bytes.HasPrefix(data, []byte(utf8Mark)):
		return fromUTF8(data[len(utf8Mark):])
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return fromUTF16(data[2:], binary.LittleEndian)
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return fromUTF16(data[2:], binary.BigEndian)
	}
	if order := unmarkedUTF16(data[:min(len(data), sampleSize)]); order != nil {
		return fromUTF16(data, order)
	}
	switch {
	case utf8.Valid(data):
		return string(data)
	case mostlyUTF8(data):
		return fromUTF8(data)
	}
	// Word on a Western Windows saves its no-break space and its ellipsis as
	// single bytes, which GBK would join to the character after them.
	if text := strings.NewReplacer("\xa0", "\u00a0", "\x85", "…").Replace(string(data)); utf8.ValidString(text) {
		return text
	}
	return fromGB18030(data)
}

// DecodeGBK is Decode for a text that is known to be in GBK.
func DecodeGBK(data []byte) string { return fromGB18030(data) }

// IsText reports whether a decoded file starts as text does, and not as a picture
// or an archive: with hardly any control characters. Zeros at its end do not count.
func IsText(text string) bool {
	const sample, most = 1024, 2
	controls := 0
	for _, r := range strings.TrimRight(text[:min(len(text), sample)], "\x00") {
		if r < ' ' && !unicode.IsSpace(r) && r != '\x1b' { // a terminal's colours are text
			controls++
		}
	}
	return controls <= most
}

func fromUTF8(data []byte) string { return strings.ToValidUTF8(string(data), "\ufffd") }

// mostlyUTF8 reports whether data is UTF-8 with a little damage: its long
// sequences, which GBK seldom forms by chance, outnumber its bad bytes.
func mostlyUTF8(data []byte) bool {
	balance := 0
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if size > 2 {
			balance++
		} else if r == utf8.RuneError {
			balance--
		}
		data = data[size:]
	}
	return balance > 0
}

// fromUTF16 gives utf16.Decode a piece at a time, because a whole file at once
// allocates over ten times its size in memory. No piece ends inside a pair.
func fromUTF16(data []byte, order binary.ByteOrder) string {
	var text strings.Builder
	text.Grow(len(data) / 2)
	piece := make([]uint16, 0, pieceSize)
	for ; len(data) >= 2; data = data[2:] {
		unit := order.Uint16(data)
		piece = append(piece, unit)
		if last := len(data) < 4; last || len(piece) >= pieceSize && !utf16.IsSurrogate(rune(unit)) {
			for _, r := range utf16.Decode(piece) {
				text.WriteRune(r)
			}
			piece = piece[:0]
		}
	}
	if len(data) > 0 && data[0] != 0x1a { // DOS tools append Ctrl-Z as one byte
		text.WriteRune(utf8.RuneError)
	}
	return text.String()
}

// unmarkedUTF16 returns the byte order of a sample of UTF-16, or nil for any
// other text. UTF-16 shows in the zero bytes of its ASCII characters; a stray
// zero in other text is outnumbered by line ends that have none beside them.
func unmarkedUTF16(sample []byte) binary.ByteOrder {
	padded, bareLineEnds, little := 0, 0, 0
	for rest := sample; len(rest) >= 2; rest = rest[2:] {
		if (rest[0] == 0) != (rest[1] == 0) {
			padded++
		} else if rest[0] == '\n' || rest[1] == '\n' {
			bareLineEnds++
		}
		little += likelihood(binary.LittleEndian.Uint16(rest)) - likelihood(binary.BigEndian.Uint16(rest))
	}
	switch {
	case padded <= max(1, bareLineEnds, len(sample)/128):
		return nil
	case little < 0:
		return binary.BigEndian
	}
	return binary.LittleEndian
}

// likelihood ranks a code unit by how often people's files hold it. Counting
// zero bytes would not do: an ideographic space is "0" with its bytes swapped.
func likelihood(unit uint16) int {
	switch r := rune(unit); {
	case r < utf8.RuneSelf, r > 0xff00 && r < 0xff5f:
		return 2
	case r == '\u3000', unicode.Is(unicode.Han, r):
		return 1
	}
	return 0
}
