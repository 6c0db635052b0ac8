package store

import "strings"

// A version is one stored text of a document.
type version struct {
	text    string
	content string // its digest
	lineage lineage
}

// versionOf counts a text that has no lineage as one edit, named by its content.
func versionOf(text string) version {
	v := version{text: text, content: digest(text)}
	written, _, _ := cutLineage(text)
	v.lineage = parseLineage(written)
	if len(v.lineage) == 0 {
		v.lineage = lineage{{v.content, 1}}
	}
	return v
}

// The lineage is a text's first field, so that it is read and written without
// the rest, which may be large or damaged.
const lineageStart, lineageEnd = `{"lineage":"`, `",`

const lineageLetters = "abcdefghijklmnopqrstuvwxyz0123456789: "

// cutLineage returns a text's lineage as it is written, and the fields that follow it.
func cutLineage(text string) (written, fields string, ok bool) {
	rest, ok := strings.CutPrefix(text, lineageStart)
	if !ok {
		return "", "", false
	}
	after := strings.TrimLeft(rest, lineageLetters)
	fields, ok = strings.CutPrefix(after, lineageEnd)
	if !ok {
		return "", "", false
	}
	return rest[:len(rest)-len(after)], fields, true
}

// withLineage leaves a text that is not an object as it is.
func withLineage(text string, l lineage) string {
	_, fields, ok := cutLineage(text)
	if !ok {
		fields, ok = strings.CutPrefix(text, "{")
	}
	if !ok {
		return text
	}
	return lineageStart + l.String() + lineageEnd + fields
}

// succeeding returns v as a descendant of old.
func (v version) succeeding(old version) version {
	if joined := v.lineage.join(old.lineage); !v.lineage.covers(joined) {
		v.text, v.lineage = withLineage(v.text, joined), joined
	}
	return v
}

// descendsFrom reports whether v was made from old, or from its content. Content
// says nothing about a version that has come back to what it once was.
func (v version) descendsFrom(old version) bool {
	if old.lineage.covers(v.lineage) {
		return false
	}
	content := run{old.content, 1}
	return v.lineage.covers(old.lineage) || v.lineage.has(content) && !old.lineage.has(content)
}
