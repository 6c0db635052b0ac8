package scan

import (
	"strings"
	"unicode"
)

// A Heading is a kind of line that people put around the data.
type Heading uint8

// The kinds of heading.
const (
	NoHeading     Heading = iota
	Fence                 // ``` or ~~~, perhaps with a language
	OutputHeading         // "Sample Output", "【输出样例1】"
	InputHeading          // "Sample Input", "Case 2:", "attacker,defender"
)

// headingWords holds what headings are made of, each word before any that it
// begins with. A heading is about output only if it names no input.
var headingWords = [...]struct {
	word string
	kind Heading
}{
	{"INPUT", InputHeading}, {"STDIN", InputHeading}, {"输入", InputHeading}, {"輸入", InputHeading},
	{"OUTPUT", OutputHeading}, {"STDOUT", OutputHeading}, {"ANSWER", OutputHeading}, {"EXPECTED", OutputHeading},
	{"输出", OutputHeading}, {"輸出", OutputHeading}, {"答案", OutputHeading},
	{word: "SAMPLE"}, {word: "EXAMPLE"}, {word: "TEST"}, {word: "CASE"}, {word: "BOARD"}, {word: "DATA"},
	{word: "TABLE"}, {word: "COPY"}, {word: "ATTACKER"}, {word: "DEFENDER"},
	{word: "样例"}, {word: "樣例"}, {word: "示例"}, {word: "范例"}, {word: "範例"}, {word: "用例"}, {word: "测试"},
	{word: "数据"}, {word: "棋盘"}, {word: "复制"}, {word: "第"}, {word: "组"}, {word: "攻方"}, {word: "守方"},
}

// ReadHeading says what kind of heading the line that starts at text[from]
// and runs to the end of text is, and where the heading ends: data may follow
// a colon or a closing bracket.
func ReadHeading(text string, from int) (kind Heading, end int) {
	if isFence(text, from) {
		return Fence, len(text)
	}
	words, numbers := 0, 0
	for i := from; i < len(text); {
		r, size := Fold(text, i)
		switch {
		case IsDigit(r):
			numbers++
			if words == 0 || numbers > 1 {
				return NoHeading, 0
			}
			_, i = Number(text, i)
		case words > 0 && (r == ':' || r == ']'):
			return orInput(kind), Skip(text, i, func(r rune) bool { return strings.ContainsRune(":]* \t", r) })
		case !unicode.IsLetter(r) || words > 0 && strings.ContainsRune("S一二三四五六七八九十", r) && After(text, i, "SA") < 0:
			i += size // decoration, a plural or a Chinese numeral
		default:
			wordKind, next := headingWord(text, i, r)
			if next < 0 {
				return NoHeading, 0
			}
			kind, i, words = max(kind, wordKind), next, words+1
		}
	}
	if words == 0 {
		return NoHeading, 0
	}
	return orInput(kind), len(text)
}

func orInput(kind Heading) Heading {
	if kind == NoHeading {
		return InputHeading
	}
	return kind
}

// headingWord matches a word at text[i], whose first character is first.
func headingWord(text string, i int, first rune) (kind Heading, end int) {
	if kind, end := fileName(text, i); end >= 0 {
		return kind, end
	}
	for k := range headingWords {
		if w := &headingWords[k]; !IsLatin(first) || rune(w.word[0]) == first {
			if end := After(text, i, w.word); end >= 0 {
				return w.kind, end
			}
		}
	}
	return NoHeading, -1
}

// fileName matches the name of a problem's file at text[i], such as game.in or game.out.
func fileName(text string, i int) (kind Heading, end int) {
	const longestStem = 20
	dot := Skip(text[:min(len(text), i+longestStem)], i, func(r rune) bool { return IsLatin(r) || IsDigit(r) })
	if end := After(text, dot, ".OUT"); end >= 0 {
		return OutputHeading, end
	}
	if end := After(text, dot, ".IN"); end >= 0 {
		return InputHeading, end
	}
	return NoHeading, -1
}

// isFence reports whether the line opens or closes a Markdown code block.
func isFence(text string, from int) bool {
	from = Skip(text, from, func(r rune) bool { return IsSpace(r) || r == '>' })
	end := max(After(text, from, "```"), After(text, from, "~~~"))
	return end >= 0 && len(text) == Skip(text, end, func(r rune) bool {
		return IsLatin(r) || IsSpace(r) || strings.ContainsRune("`~+#-", r)
	})
}
