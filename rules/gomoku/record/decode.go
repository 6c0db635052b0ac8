package record

import (
	"bytes"
	"errors"
	"iter"
	"strings"
	"unicode/utf8"

	"sanqi/rules/charset"
	"sanqi/rules/diag"
	"sanqi/rules/progress"
)

// A decoding is the text of a file, with "\n" for every line end. That comes before any
// parsing, because in GBK, Big5 and Shift_JIS the second byte of a character can be `\` or `]`.
type decoding struct {
	text   string
	doubts []doubt // in the order of the text
}

func decode(data []byte, options Options, report progress.Func) (d decoding, err error) {
	all := sections(data, report.Part(0, 50))
	if len(all) > 1 && len(data) > maxBytes { // several games
		return d, tooLarge()
	}
	var text strings.Builder
	text.Grow(len(data))
	meter, done := progress.Meter{Func: report.Part(50, 100), Of: len(data)}, 0
	for _, s := range all {
		encoding := charset.Of(s.data, s.encoding(options, meter.Func))
		from, found := text.Len(), doubtFinder{encoding: encoding}
		for piece := range textPieces(s.data, encoding) {
			meter.Reach(done)
			decoded, err := charset.Decode(piece, encoding)
			if errors.Is(err, charset.ErrUnknown) {
				before := newFile(text.String() + unifyLineEnds(strings.ToValidUTF8(string(s.data[:s.namedAt]), "\ufffd")))
				return d, before.locate(len(before.text)).mark(diag.New("record.encoding", s.named))
			}
			text.WriteString(unifyLineEnds(decoded))
			found.add(piece, decoded, err != nil)
			done += len(piece)
		}
		if kind := found.kind(); kind != noDoubt {
			d.doubts = append(d.doubts, doubt{from, text.Len(), encoding, kind})
		}
	}
	d.text = text.String()
	if isForeign(d.text) {
		return d, diag.New("record.foreign")
	}
	return d, nil
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\n\r", "\n", "\r", "\n")

func unifyLineEnds(text string) string {
	if !strings.Contains(text, "\r") {
		return text
	}
	return lineEnds.Replace(text)
}

// textPieces cuts a large text into pieces that can be decoded apart. Each but the first starts
// with a bracket, as a variation of SGF does. There is at least one.
func textPieces(data []byte, encoding string) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		hasPlainASCII := !charset.IsUTF16(encoding) && !strings.Contains(encoding, "2022") // or that byte may be part of a character
		for hasPlainASCII && len(data) > progress.Piece {
			next := bytes.IndexByte(data[progress.Piece:], '(')
			if next < 0 {
				break
			}
			if !yield(data[:progress.Piece+next]) {
				return
			}
			data = data[progress.Piece+next:]
		}
		yield(data)
	}
}

// Sample returns charset.Sample of the text in a file.
func Sample(data []byte, report progress.Func) (sample []byte) {
	isFirst, isFinal := true, false
	look := func(piece []byte) {
		switch {
		case isFinal:
		case !utf8.Valid(piece):
			sample, isFinal = charset.Sample(piece), true
		case isFirst || sample == nil && utf8.RuneCount(piece) < len(piece):
			sample = charset.Sample(piece)
		}
		isFirst = false
	}
	if isLib(data) {
		scanLibTexts(data, report, look)
	} else if !charset.HasMark(data) {
		done := 0
		for piece := range textPieces(data, "") {
			report.Report(done, len(data))
			look(piece)
			done += len(piece)
		}
	}
	return sample
}

// isForeign reports whether a file is of another kind altogether: not text up to
// where a game starts, or with no game but the start of SVG, JSON, PDF or the like.
func isForeign(text string) bool {
	if at := max(findSGF(text), findPSQ(text)); at >= 0 {
		return !charset.IsText(text[:at])
	}
	text = strings.TrimSpace(text)
	first := text[:min(len(text), 32)]
	return !charset.IsText(text) || !startsWithMove(text) && (strings.IndexAny(first, "<{%") == 0 || strings.Contains(first, "\x00"))
}
