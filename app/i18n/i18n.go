// Package i18n puts messages into the user's language. It holds those that the
// rules report, and those of the page's shared code. The terminal and each game's
// folder have their own.
//
// The messages of a language are the JSON files in one folder of messages/. In a
// message, {1} to {9} stand for the arguments. When the first argument is the
// number 1 and there is a message under the key with ".one" added, that one is used.
package i18n

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"sanqi/rules/diag"
)

// T returns the message with the given key, or the key itself if there is
// none. An argument that is a diag.Term or an error is translated too.
func (l Lang) T(key string, args ...any) string {
	message, ok := l.language().lookUp(key, len(args) > 0 && args[0] == 1)
	if !ok {
		return key
	}
	if len(args) == 0 {
		return message
	}
	var b strings.Builder
	for {
		text, rest, found := strings.Cut(message, "{")
		b.WriteString(text)
		if !found {
			return b.String()
		}
		if len(rest) > 1 && rest[1] == '}' && rest[0] >= '1' && int(rest[0]-'1') < len(args) {
			argument := l.argument(args[rest[0]-'1'])
			b.WriteString(gap(b.String(), argument) + argument + gap(argument, rest[2:]))
			message = rest[2:]
		} else {
			b.WriteByte('{')
			message = rest
		}
	}
}

// gap returns the space that parts Chinese from a Latin letter. A message cannot
// have it, since the same argument may be 黑方 or X 方.
func gap(left, right string) string {
	last, _ := utf8.DecodeLastRuneInString(left)
	first, _ := utf8.DecodeRuneInString(right)
	han := func(r rune) bool { return r >= '一' && r <= '鿿' }
	latin := func(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) }
	if han(last) && latin(first) || latin(last) && han(first) {
		return " "
	}
	return ""
}

func (l Lang) argument(arg any) string {
	switch arg := arg.(type) {
	case string:
		return arg
	case diag.Term:
		return l.T(string(arg))
	case error:
		return l.Cause(arg)
	}
	return fmt.Sprint(arg)
}

// Cause puts an error into words, without its place.
func (l Lang) Cause(err error) string {
	if d, ok := errors.AsType[*diag.Diagnostic](err); ok {
		return l.T(d.Code, d.Args...)
	}
	return err.Error()
}

// Explain puts an error into words, after its line and column if it has them.
// Errors that errors.Join has joined follow each other.
func (l Lang) Explain(err error) string {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		var sentences []string
		for _, each := range joined.Unwrap() {
			sentences = append(sentences, l.Explain(each))
		}
		return strings.Join(sentences, " ")
	}
	d, ok := errors.AsType[*diag.Diagnostic](err)
	switch {
	case ok && d.Line > 0 && d.Column > 0:
		return l.T("place.line-column", d.Line, d.Column, err)
	case ok && d.Line > 0:
		return l.T("place.line", d.Line, err)
	case ok && d.Column > 0:
		return l.T("place.column", d.Column, err)
	}
	return l.Cause(err)
}
