package judge

import (
	"strings"
	"unicode"
)

// A heading is a kind of line that people put around the data.
type heading uint8

const (
	noHeading     heading = iota
	fence                 // ``` or ~~~, perhaps with a language
	outputHeading         // "Sample Output", "【输出样例1】"
	inputHeading          // "Sample Input", "Case 2:", "attacker,defender"
)

// headingWords holds what headings are made of, each word before any that it
// begins with. A heading is about output only if it names no input.
var headingWords = [...]struct {
	word string
	kind heading
}{
	{"INPUT", inputHeading}, {"STDIN", inputHeading}, {"输入", inputHeading}, {"輸入", inputHeading},
	{"OUTPUT", outputHeading}, {"STDOUT", outputHeading}, {"ANSWER", outputHeading}, {"EXPECTED", outputHeading},
	{"输出", outputHeading}, {"輸出", outputHeading}, {"答案", outputHeading},
	{word: "SAMPLE"}, {word: "EXAMPLE"}, {word: "TEST"}, {word: "CASE"}, {word: "BOARD"}, {word: "DATA"},
	{word: "TABLE"}, {word: "COPY"}, {word: "ATTACKER"}, {word: "DEFENDER"},
	{word: "样例"}, {word: "樣例"}, {word: "示例"}, {word: "范例"}, {word: "範例"}, {word: "用例"}, {word: "测试"},
	{word: "数据"}, {word: "棋盘"}, {word: "复制"}, {word: "第"}, {word: "组"}, {word: "攻方"}, {word: "守方"},
}

// readHeading says what kind of heading the line that starts at text[from]
// and runs to the end of text is, and where the heading ends: data may follow
// a colon or a closing bracket.
func readHeading(text string, from int) (kind heading, end int) {
	if isFence(text, from) {
		return fence, len(text)
	}
	words, numbers := 0, 0
	for i := from; i < len(text); {
		r, size := fold(text, i)
		switch {
		case isDigit(r):
			if numbers++; words == 0 || numbers > 1 {
				return noHeading, 0
			}
			_, i = number(text, i)
		case words > 0 && (r == ':' || r == ']'):
			return orInput(kind), skip(text, i, func(r rune) bool { return strings.ContainsRune(":]* \t", r) })
		case !unicode.IsLetter(r) || words > 0 && strings.ContainsRune("S一二三四五六七八九十", r) && after(text, i, "SA") < 0:
			i += size // decoration, a plural or a Chinese numeral
		default:
			wordKind, next := headingWord(text, i, r)
			if next < 0 {
				return noHeading, 0
			}
			kind, i, words = max(kind, wordKind), next, words+1
		}
	}
	if words == 0 {
		return noHeading, 0
	}
	return orInput(kind), len(text)
}

func orInput(kind heading) heading {
	if kind == noHeading {
		return inputHeading
	}
	return kind
}

// headingWord matches a word at text[i], whose first character is first.
func headingWord(text string, i int, first rune) (kind heading, end int) {
	for k := range headingWords {
		if w := &headingWords[k]; !isLatin(first) || rune(w.word[0]) == first {
			if end := after(text, i, w.word); end >= 0 {
				return w.kind, end
			}
		}
	}
	return noHeading, -1
}

// isFence reports whether the line opens or closes a Markdown code block.
func isFence(text string, from int) bool {
	from = skip(text, from, func(r rune) bool { return isSpace(r) || r == '>' })
	end := max(after(text, from, "```"), after(text, from, "~~~"))
	return end >= 0 && len(text) == skip(text, end, func(r rune) bool {
		return isLatin(r) || isSpace(r) || strings.ContainsRune("`~+#-", r)
	})
}
