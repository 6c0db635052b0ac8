package build

import (
	"bytes"
	"cmp"
	"errors"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"sanqi/rules/charset"
	"sanqi/rules/diag"
)

// A symptom is something that a compiler or a program says, and the advice that answers it.
// The advice quotes the first group of the pattern that has matched.
type symptom struct {
	pattern *regexp.Regexp
	advice  string
}

func adviceFor(said string, symptoms []symptom) *diag.Diagnostic {
	for _, s := range symptoms {
		if match := s.pattern.FindStringSubmatch(said); match != nil {
			return diag.New(s.advice, strings.Join(match[1:], ""))
		}
	}
	return nil
}

// noHeader matches the words of gcc and of clang for a header that is not there.
func noHeader(names string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)error: '?(` + names + `)(?:: No such file|' file not found)`)
}

// noName matches the words of a compiler or a linker for a name that it does not know.
func noName(names string) *regexp.Regexp {
	name := "[`'‘\"]_?(" + names + ")['’\"]"
	return regexp.MustCompile(`(?:undefined reference to|undeclared (?:identifier|function)|implicit declaration of function|unknown type name) ` + name +
		`|` + name + `(?: was not declared| does not name a type| undeclared|, referenced from)`)
}

const noMain = "running.advice.no-main"

const windowsHeaders = `(?:windows|tchar|SDKDDKVer|io|process|direct|dos|crtdbg|winsock2?|graphics|easyx)\.h`

// cppHeader is a symptom only in C, where it shows that the source is C++.
var cppHeader = symptom{noHeader(`bits/stdc\+\+\.h|iostream|cstdio|cstring|cstdlib|string|vector|algorithm|fstream`), "running.advice.cpp-header"}

var compilerSymptoms = []symptom{
	{noHeader(`conio\.h`), "running.advice.conio"},
	{noHeader(windowsHeaders), "running.advice.windows-header"},
	{noHeader(`(?:stdafx|pch|targetver)\.h`), "running.advice.project-header"},
	{noHeader(`(?:iostream|fstream|iomanip)\.h`), "running.advice.old-header"},
	{noHeader(`[^:'\n]+`), "running.advice.no-header"},
	{noName(`[fs]?scanf_s`), "running.advice.scanf-s"},
	{noName(`(?:gets|f?open|freopen|[fs]?n?printf|strn?cpy|strn?cat|strtok|mem(?:cpy|move)|itoa)_s`), "running.advice.secure-function"},
	{noName(`getche?|kbhit`), "running.advice.getch"},
	{noName(`__int64`), "running.advice.int64"},
	{noName(`main|WinMain(?:@16)?`), noMain},
	{noName(`_TCHAR`), "running.advice.main"},
	{noName(`itoa|strrev|strupr|strlwr|stricmp|Sleep`), "running.advice.windows-function"},
	{regexp.MustCompile(`main['’] must return`), "running.advice.main"},
	{regexp.MustCompile(`['‘][^'’\n]*?(\w+)(?: ?[\[(][^'’\n]*)?['’] redeclared as different kind|redefinition of '(\w+)' as different kind|reference to ['‘](\w+)['’] is ambiguous`), "running.advice.name-taken"},
	{regexp.MustCompile(`'ascii' codec can't decode`), "running.advice.python2-encoding"},
}

// explain adds advice to a compiler's refusal. Any other error stays as it is.
func (b *builder) explain(err error) error {
	refusal, ok := errors.AsType[CompileError](err)
	if !ok {
		return err
	}
	symptoms := compilerSymptoms
	if b.language.ending == ".c" {
		symptoms = append([]symptom{cppHeader}, symptoms...)
	}
	refusal.Advice = cmp.Or(refusal.Advice, b.fileAdvice(), b.swallowedLine(), b.characterAdvice(refusal), adviceFor(refusal.ownWords(), symptoms))
	return refusal
}

// fileAdvice is for a file of which the compiler could read nothing.
func (b *builder) fileAdvice() *diag.Diagnostic {
	isUTF16 := charset.IsUTF16(charset.Of(b.data, b.encoding))
	switch {
	case isUTF16 && !b.language.decoded, !isUTF16 && charset.MayBeUTF16(b.data):
		return diag.New("running.advice.utf-16")
	case !charset.IsText(b.code.text), bytes.HasPrefix(b.data, []byte(`{\rtf`)):
		return diag.New("running.advice.not-text")
	}
	return nil
}

var (
	// strayCharacter matches what is neither ASCII nor a letter, which a name may have.
	strayCharacter = regexp.MustCompile(`[^\x00-\x7F\pL\pM]`)
	// lookalikes are the ASCII characters that an input method or a word processor replaces, other than by their wide forms.
	lookalikes = strings.NewReplacer("“", `"`, "”", `"`, "‘", "'", "’", "'", "。", ".", "、", ",", "【", "[", "】", "]", "《", "<", "》", ">",
		"—", "-", "–", "-", "−", "-", "×", "*", "\u00a0", " ", "\u2002", " ", "\u2003", " ")
	undecodable = regexp.MustCompile(`codec can't decode|unclosed character literal`)
)

// characterAdvice is for a character that the compiler could not read.
func (b *builder) characterAdvice(refusal CompileError) *diag.Diagnostic {
	const most = 1000
	for _, at := range strayCharacter.FindAllStringIndex(b.code.bare, most) {
		line, stray := b.code.line(at[0]), b.code.bare[at[0]:at[1]]
		meant := lookalikes.Replace(width.Fold.String(stray))
		switch {
		case !refusal.mentions(line): // it is harmless there, as in a #pragma
			continue
		case meant == " ":
			return diag.New("running.advice.wide-space", line)
		case len(meant) == 1 && b.unreadable == nil:
			return diag.New("running.advice.wide-character", line, stray, meant)
		}
		return diag.New("running.advice.stray-character", line)
	}
	if !utf8.Valid(b.data) && undecodable.MatchString(refusal.Said) {
		return diag.New("running.advice.not-utf-8")
	}
	return nil
}

// endsInBackslash matches a comment whose last character has a backslash as its second byte, as some do in GBK and Big5.
var endsInBackslash = regexp.MustCompile(`//.*[^\x00-\x7F]\\\r?\n`)

// swallowedLine is for a line that such a comment takes into itself.
func (b *builder) swallowedLine() *diag.Diagnostic {
	at := endsInBackslash.FindIndex(b.data)
	if at == nil || b.language.syntax != cSyntax || utf8.Valid(b.data) {
		return nil
	}
	return diag.New("running.advice.swallowed-line", bytes.Count(b.data[:at[1]], []byte("\n")))
}

var crashSymptoms = []symptom{
	{regexp.MustCompile(`name '(raw_input|xrange|unichr|basestring|unicode|long|reduce|cmp)' is not defined` +
		`|has no attribute '(maxint|has_key|iteritems|iterkeys|itervalues)'|No module named '(Queue|c?StringIO)'`), "running.advice.python2-name"},
	{regexp.MustCompile(`No module named '?(msvcrt|winsound)\b`), "running.advice.windows-module"},
	{regexp.MustCompile(`No module named '?([\w.]+)`), "running.advice.no-module"},
	{regexp.MustCompile(`public static void main\(String`), "test.no-main"},
	{regexp.MustCompile(`(?m)^EOFError`), "running.advice.end-of-input"},
}

// CrashAdvice returns the mend for what a program said as it crashed, or nil.
func CrashAdvice(standardError string) *diag.Diagnostic {
	return adviceFor(standardError, crashSymptoms)
}
