package junqi

import (
	"strings"
	"unicode/utf8"

	"sanqi/rules/judge/internal/input"
	"sanqi/rules/judge/internal/scan"
	"sanqi/rules/junqi"
)

// pieceNames holds the folded names of the pieces, each before any that it
// begins with. A space in a name may also be a hyphen, an underscore or nothing.
var pieceNames = [...]struct {
	name string
	kind junqi.Kind
}{
	{"MAJOR GENERAL", junqi.MajorGeneral}, {"FIELD MARSHAL", junqi.Marshal}, {"MARSHAL", junqi.Marshal},
	{"GENERAL", junqi.General}, {"BRIGADIER", junqi.Brigadier}, {"COLONEL", junqi.Colonel},
	{"MAJOR", junqi.Major}, {"CAPTAIN", junqi.Captain}, {"LIEUTENANT", junqi.Lieutenant},
	{"ENGINEER", junqi.Engineer}, {"SAPPER", junqi.Engineer}, {"MINE", junqi.Mine}, {"LAND MINE", junqi.Mine},
	{"BOMB", junqi.Bomb}, {"FLAG", junqi.Flag},
	{"司令", junqi.Marshal}, {"军长", junqi.General}, {"师长", junqi.MajorGeneral}, {"旅长", junqi.Brigadier},
	{"团长", junqi.Colonel}, {"营长", junqi.Major}, {"连长", junqi.Captain}, {"排长", junqi.Lieutenant},
	{"工兵", junqi.Engineer}, {"地雷", junqi.Mine}, {"炸弹", junqi.Bomb}, {"军旗", junqi.Flag},
	{"軍長", junqi.General}, {"師長", junqi.MajorGeneral}, {"旅長", junqi.Brigadier}, {"團長", junqi.Colonel},
	{"營長", junqi.Major}, {"連長", junqi.Captain}, {"排長", junqi.Lieutenant}, {"炸彈", junqi.Bomb}, {"軍旗", junqi.Flag},
}

// initials holds the first character of each name.
var initials = func() (first [len(pieceNames)]rune) {
	for k := range pieceNames {
		first[k], _ = utf8.DecodeRuneInString(pieceNames[k].name)
	}
	return first
}()

// pieceCodes holds, for a folded character, the kind whose code it is plus one.
var pieceCodes = func() (kinds [utf8.RuneSelf]junqi.Kind) {
	for k := range junqi.Kinds {
		kinds[k.String()[0]] = k + 1
	}
	return kinds
}()

// A pair describes a line as a Junqi collision.
type pair struct {
	kind        input.Kind
	pieces      [2]junqi.Kind
	n           int  // pieces on the line
	at, end     int  // the first piece, and the end of the last
	over        int  // the third piece
	bad, badEnd int  // the first word that is not made of pieces
	parted      bool // "Major General" alone, taken for two pieces
	joined      bool // several pairs, which have lost their line breaks
}

// mostWords is how far a line with a bad word is read, to tell prose from a mistyped pair.
const mostWords = 8

// readPair describes the line that starts at text[from] and runs to the end of text.
func readPair(text string, from int) (p pair) {
	p.at = scan.Skip(text, from, scan.IsSeparator)
	words, wordy, partsPairs := 0, false, true
	for i := p.at; i < len(text) && (p.badEnd == 0 || words < mostWords); i = scan.Skip(text, p.end, scan.IsSeparator) {
		partsPairs = partsPairs && (words == 0 || p.n == 2*words-1)
		words++
		n := p.n
		if !p.readWord(text, i) {
			p.n, p.end = n, scan.TokenEnd(text, i)
			if p.badEnd == 0 {
				p.bad, p.badEnd = i, p.end
			}
			wordy = wordy || scan.IsWord(text[i:p.end])
		}
	}
	if p.n == 1 && p.badEnd == 0 && p.pieces[0] == junqi.MajorGeneral && scan.After(text, p.at, "MAJOR ") >= 0 {
		p.n, p.pieces, p.parted = 2, [2]junqi.Kind{junqi.Major, junqi.General}, true
	}
	// The line breaks have become nothing, as in "1 2B M", or spaces. Four
	// pieces with spaces between them are as likely a mistake.
	p.joined = p.badEnd == 0 && p.n%2 == 0 && (p.n > 2 && partsPairs && p.n == 2*words-2 || p.n > 4 && p.n == words)
	switch {
	case words == 0:
		p.kind = input.Blank
	case p.n == 2 && p.badEnd == 0, p.joined:
		p.kind = input.Clean
	case wordy && words > 2 && p.n < 2 && p.bad == p.at, wordy && p.n == 0 && !namesPiece(text, p.at):
		p.kind = input.Doubtful
	default:
		p.kind = input.Damaged
	}
	return p
}

// readWord reads the pieces from text[i] to the next separator, and reports
// whether that is all there is. English names and letter codes do not mix:
// "Bombb" is a slip of the finger, not two bombs.
func (p *pair) readWord(text string, i int) bool {
	names, letters := false, false
	for i < len(text) {
		r, size := scan.Fold(text, i)
		if scan.IsSeparator(r) {
			break
		}
		kind, end := piece(text, i, r, size)
		if end < 0 {
			return false
		}
		if scan.IsLatin(r) {
			names, letters = names || end > i+size, letters || end == i+size
		}
		if p.n < len(p.pieces) {
			p.pieces[p.n] = kind
		} else if p.n == len(p.pieces) {
			p.over = i
		}
		p.n++
		i = end
	}
	p.end = i
	return !names || !letters
}

// piece reads the name or the code at text[i], whose first character is first
// and takes size bytes. Its end is -1 if there is none.
func piece(text string, i int, first rune, size int) (kind junqi.Kind, end int) {
	if !scan.IsDigit(first) {
		kind, end = pieceName(text, i, first)
		if end >= 0 {
			return kind, end
		}
	}
	if first < utf8.RuneSelf && pieceCodes[first] > 0 {
		return pieceCodes[first] - 1, i + size
	}
	return 0, -1
}

// nextPair reads the two pieces from text[at] on, in a line of joined pairs. It
// returns the offset of whatever follows them.
func nextPair(text string, at int) (p pair, next int) {
	p.kind, p.at, p.n, next = input.Clean, at, len(p.pieces), at
	for k := range p.pieces {
		r, size := scan.Fold(text, next)
		p.pieces[k], p.end = piece(text, next, r, size)
		next = scan.Skip(text, p.end, scan.IsSeparator)
	}
	return p, next
}

// pieceName matches a name at text[i], whose first character is first.
func pieceName(text string, i int, first rune) (kind junqi.Kind, end int) {
	if len(text)-i < len("MINE") {
		return 0, -1
	}
	for k := range pieceNames {
		if initials[k] != first {
			continue
		}
		head, tail, twoWords := strings.Cut(pieceNames[k].name, " ")
		end = scan.After(text, i, head)
		if end >= 0 && twoWords {
			end = scan.After(text, scan.Skip(text, end, func(r rune) bool { return r == ' ' || r == '-' || r == '_' }), tail)
		}
		if end >= 0 {
			return pieceNames[k].kind, end
		}
	}
	return 0, -1
}

// namesPiece reports whether a name occurs near text[i], as in a mistyped pair.
func namesPiece(text string, i int) bool {
	for end := min(len(text), i+32); i < end; {
		r, size := scan.Fold(text, i)
		if _, at := pieceName(text, i, r); at >= 0 {
			return true
		}
		i += size
	}
	return false
}
