package store

import (
	"fmt"
	"hash/fnv"
	"math"
	"strconv"
	"strings"
	"time"

	"sanqi/rules/progress"
)

// Every key starts with one of these. A Bookmark's starts only with "sanqi.".
const (
	docPrefix   = "sanqi.doc."   // then KIND.ID
	briefPrefix = "sanqi.brief." // then KIND.ID
	draftPrefix = "sanqi.draft." // then NAME/TAB
)

func isDoc(key string) bool { return strings.HasPrefix(key, docPrefix) }

// group returns what a key shares with those that are listed with it: a
// document's kind, or a draft's name.
func group(key string) string {
	if name, ok := strings.CutPrefix(key, docPrefix); ok {
		return key[:len(docPrefix)+strings.IndexByte(name, '.')+1]
	}
	return key[:strings.LastIndexByte(key, '/')+1]
}

// row orders a text within its group, newest first. One that has no date, being
// damaged, comes before all others.
func row(key, text string) Row {
	if group(key) == "" {
		return Row{Key: key, Text: text}
	}
	return Row{key, text, fmt.Sprintf("%s%019d", group(key), math.MaxInt64-dateOf(text)), isText(key)}
}

// dateOf returns a text's date in Unix milliseconds, or the latest of all if it has none.
func dateOf(text string) int64 {
	_, digits, _ := splitAtDate(text)
	date, err := strconv.ParseInt(digits, 10, 64)
	if err != nil {
		return math.MaxInt64
	}
	return date
}

func ageOf(text string) time.Duration { return time.Since(time.UnixMilli(dateOf(text))) }

// splitAtDate finds the digits of a text's "updated" field, without reading the
// rest, which may be large or damaged.
func splitAtDate(text string) (before, date, after string) {
	before, rest, _ := strings.Cut(text, `"updated":`)
	rest = strings.TrimLeft(rest, " ")
	after = strings.TrimLeft(rest, "0123456789")
	return before, rest[:len(rest)-len(after)], after
}

// digest names the content of a document. Texts that differ only in their date
// or lineage have the same one.
func digest(text string) string { return digestWith(nil, text) }

// digestWith is digest for a text that may be long.
func digestWith(report progress.Func, text string) string {
	start := ""
	if _, fields, ok := cutLineage(text); ok {
		start, text = "{", fields
	}
	before, _, after := splitAtDate(text)
	return checksum(report, start, before, after)
}

// checksum is that of some texts together, of which one may be long. It copies only a piece at a time.
func checksum(report progress.Func, texts ...string) string {
	hash := fnv.New64a()
	var copied []byte
	for _, text := range texts {
		for piece := range progress.Pieces(text, report) {
			copied = append(copied[:0], piece...)
			hash.Write(copied)
		}
	}
	return strconv.FormatUint(hash.Sum64(), 36)
}
