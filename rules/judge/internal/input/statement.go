package input

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"sanqi/rules/judge/internal/scan"
)

// A span is the whole lines between two offsets.
type span struct{ from, to int }

// longestStatement is the size in bytes above which a text is not a statement.
const longestStatement = 1 << 16

// statementData returns the parts to read of a text that may be a problem's
// statement: its samples, and any data outside them. It returns nil for any other text.
func statementData(format *Format, text string) (parts []span) {
	found := samples(format, text)
	if found == nil {
		return nil
	}
	// A whole statement may have a table that looks like data. Without a sample
	// output, the text is as likely somebody's own cases with comments.
	isData := func(line string) bool { return !isProse(format, line) }
	if hasOutputHeading(text[found[0].from:]) {
		isData = func(line string) bool { return isBareCase(format, line) }
	}
	from := 0
	for _, sample := range found {
		parts = append(parts, runsOfData(format, text[:sample.from], from, isData)...)
		parts = append(parts, sample)
		from = sample.to
	}
	return append(parts, runsOfData(format, text, from, isData)...)
}

// runsOfData returns the runs of lines from text[from] on that isData accepts.
// Each has a clean line, and is more than a number such as the problem's own.
func runsOfData(format *Format, text string, from int, isData func(line string) bool) (runs []span) {
	for from < len(text) {
		run, hasCase := span{from, from}, false
		for from < len(text) {
			end, next := scan.LineEnd(text, from)
			line := text[from:end]
			from = next
			if !isData(line) {
				break
			}
			run.to = next
			hasCase = hasCase || format.Syntax.Kind(line, 0) == Clean
		}
		if _, isNumber := scan.LoneNumber(strings.TrimSpace(text[run.from:run.to])); hasCase && !isNumber {
			runs = append(runs, run)
		}
	}
	return runs
}

// isBareCase reports whether a line is clean data without words, and no answer.
func isBareCase(format *Format, line string) bool {
	isAnswer := format.IsAnswer != nil && format.IsAnswer(line)
	hasWord := slices.ContainsFunc(strings.Fields(line), func(field string) bool {
		return scan.IsWord(field) && strings.ContainsFunc(field, func(r rune) bool { return unicode.IsLetter(r) && !unicode.IsUpper(r) })
	})
	return format.Syntax.Kind(line, 0) == Clean && !isAnswer && !hasWord
}

func isProse(format *Format, line string) bool {
	kind := format.Syntax.Kind(line, 0)
	return kind == Doubtful && scan.IsWord(line) || kind == Damaged && isSentence(line)
}

func hasOutputHeading(text string) bool {
	for from := 0; from < len(text); {
		end, next := scan.LineEnd(text, from)
		if h, _ := scan.ReadHeading(text[:end], from); h == scan.OutputHeading {
			return true
		}
		from = next
	}
	return false
}

// samples returns the sample inputs of a statement, each with its heading, or
// nil if the text is none. A statement has sentences above its first sample.
func samples(format *Format, text string) (found []span) {
	if len(text) > longestStatement {
		return nil
	}
	sentences := 0
	for from := 0; from < len(text); {
		end, next := scan.LineEnd(text, from)
		if to, ok := sampleAt(format, text, from); ok {
			if sentences < 2 {
				return nil
			}
			found, next = append(found, span{from, to}), to
		} else if isSentence(text[from:end]) && format.Syntax.Kind(text[:end], from) != Clean {
			sentences++
		}
		from = next
	}
	return found
}

// sampleAt reports whether the line at text[from] is a heading with an input
// under it, and where that input ends: at the next heading or at prose.
func sampleAt(format *Format, text string, from int) (to int, ok bool) {
	end, _ := scan.LineEnd(text, from)
	if h, _ := scan.ReadHeading(text[:end], from); h != scan.InputHeading {
		return 0, false
	}
	// Some sites put "Input" and "Output" side by side above the data.
	const mostHeadings = 6
	headings, hasData := 0, false
	for to = from; to < len(text); {
		end, next := scan.LineEnd(text, to)
		h, rest := scan.ReadHeading(text[:end], to)
		if h == scan.NoHeading {
			rest = to
		} else {
			headings++
			if hasData || headings > mostHeadings {
				break
			}
		}
		if isProse(format, text[rest:end]) {
			break
		}
		hasData = hasData || format.Syntax.Kind(text[:end], rest) == Clean
		to = next
	}
	return to, hasData
}

// isSentence reports whether a line has more letters than a mistyped case would.
func isSentence(line string) bool {
	size := 0 // in bytes, so that a Chinese character counts for three letters
	for _, r := range line {
		if unicode.IsLetter(r) {
			size += utf8.RuneLen(r)
		}
	}
	return size >= 30
}
