package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"unicode/utf8"

	"sanqi/rules/charset"
	"sanqi/rules/diag"
	"sanqi/rules/progress"
)

// BackupStart is how many of a file's first bytes CheckBackup needs.
const BackupStart = 4096

// CheckBackup refuses a file that is too large or cannot be a backup, so that no more than its start need be read.
func CheckBackup(start []byte, size int) error {
	text, _ := charset.Decode(start[:min(len(start), BackupStart)], "") // a fault is placed once the whole is read
	isJSON := strings.HasPrefix(strings.TrimLeft(text, "\x00 \t\r\n"), "{")
	switch {
	case size > BackupStart && !isJSON && !strings.Contains(text, backupFormat):
		return diag.New("store.not-a-backup")
	case size > MaxBackup:
		return diag.New("store.backup-large", MaxBackup>>20)
	}
	return nil
}

func readBackup(file []byte, report progress.Func) (backup, error) {
	if err := CheckBackup(file, len(file)); err != nil {
		return backup{}, err
	}
	file, lifted := liftTexts(file, report.Part(0, 70))
	text, err := charset.Decode(file, "") // an editor may have saved it anew
	if fault, ok := errors.AsType[*diag.Diagnostic](err); ok && strings.Contains(text, backupFormat) {
		before, _, _ := strings.Cut(text, "\ufffd")
		return backup{}, fault.At(lifted.placeAfter(before))
	}
	text = strings.TrimRight(text, "\x1a")
	var b backup
	err = json.Unmarshal([]byte(text), &b)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok && strings.Contains(text, backupFormat) {
		line, column := lifted.placeAfter(text[:syntax.Offset])
		return backup{}, diag.New("store.backup-damaged").At(line, max(1, column-1))
	}
	switch {
	case b.Format != backupFormat:
		return backup{}, diag.New("store.not-a-backup")
	case b.Version > backupVersion:
		return backup{}, diag.New("store.backup-newer", b.Version)
	case err != nil:
		return backup{}, diag.New("store.backup-damaged")
	}
	for name, document := range b.Documents {
		if kind, id, _ := strings.Cut(name, "."); kind == "" || id == "" {
			return backup{}, diag.New("store.backup-name", name)
		}
		b.Documents[name] = lifted.putBack(document, report.Part(70, 100))
	}
	return b, nil
}

// liftedTexts are the long Texts of a backup, over which package json would take seconds
// without a pause. In the place of each, the file has the mark, its index and a dot.
type liftedTexts struct {
	mark  string
	texts [][]byte
}

// liftTexts returns a file without its long Texts.
func liftTexts(file []byte, report progress.Func) (rest []byte, lifted liftedTexts) {
	const textStart = `\"data\":\"`
	lifted.mark = NewID() + NewID()
	meter := progress.Meter{Func: report, Of: len(file)}
	for at := 0; ; {
		before, _, found := bytes.Cut(file[at:], []byte(textStart))
		if !found {
			return append(rest, before...), lifted
		}
		start := at + len(before) + len(textStart)
		rest = append(rest, file[at:start]...)
		for at = start; at < len(file) && needsNoEscape(file[at]); at++ {
			meter.Reach(at)
		}
		if text := file[start:at]; len(text) < progress.Piece {
			rest = append(rest, text...)
		} else {
			rest = append(rest, lifted.mark+strconv.Itoa(len(lifted.texts))+"."...)
			lifted.texts = append(lifted.texts, text)
		}
	}
}

func needsNoEscape(c byte) bool { return c >= ' ' && c < utf8.RuneSelf && c != '"' && c != '\\' }

// cut finds the first text that has been lifted from a part of the file.
func (l liftedTexts) cut(part string) (before string, text []byte, after string) {
	before, after, found := strings.Cut(part, l.mark)
	if !found {
		return part, nil, ""
	}
	digits, after, _ := strings.Cut(after, ".")
	index, _ := strconv.Atoi(digits) // liftTexts has written them
	return before, l.texts[index], after
}

// putBack returns a document as the file had it.
func (l liftedTexts) putBack(document string, report progress.Func) string {
	if len(l.texts) == 0 {
		return document
	}
	var whole strings.Builder
	for document != "" {
		before, text, after := l.cut(document)
		whole.Grow(len(before) + len(text) + len(after))
		whole.WriteString(before)
		for piece := range progress.Pieces(text, report) {
			whole.Write(piece)
		}
		document = after
	}
	return whole.String()
}

// placeAfter returns the line and the column, in the file as it was, of what follows some start of it.
func (l liftedTexts) placeAfter(start string) (line, column int) {
	column = 1
	for rest := start[strings.LastIndexByte(start, '\n')+1:]; rest != ""; {
		before, text, after := l.cut(rest)
		column, rest = column+utf8.RuneCountInString(before)+len(text), after
	}
	return 1 + strings.Count(start, "\n"), column
}
