package build

import (
	"regexp"
	"strings"

	"sanqi/rules/diag"
)

// Habits are what a source does that suits its author's desk, and may fail on a judge.
// Whether one is to blame for a failure, only the run can show.
type Habits struct {
	Files   []Mention // the files that it may open
	Pause   int       // the line of a system("pause"), or 0
	UsesCrt int       // the line that names Pascal's unit crt, or 0
	// Misreading says how the compiler misread the source, if it did.
	Misreading  *diag.Diagnostic
	WaitsForKey int // the line of a getch(), or 0
}

// A Mention is a file's name in a source.
type Mention struct {
	Name   string
	Line   int
	Writes bool // the statement speaks of writing or of output
}

var (

	// fileName matches a quoted name that has an ending, or any quoted text that is opened.
	fileName  = regexp.MustCompile(`["']([^"'\n%]*[\pL\pN\x{FFFD}]\.(?i:in|out|txt|dat|ans|data|input|output))["']|open(?:_s)?\s*\((?:\s*&\w+\s*,)?\s*r?["']([^"'\n]+)["']`)
	writing   = regexp.MustCompile(`["'][wa][bt+]*["']|ofstream|Writer|PrintStream|os\.Create|Out|(?i:\bf?out)`)
	statement = regexp.MustCompile(`[^;\n]+`)

	pause   = regexp.MustCompile(`\bsystem\s*\(\s*["'](?i:pause)\b`)
	usesCrt = regexp.MustCompile(`(?i)\buses\s+(\w+\s*,\s*)*crt\b`)
	getch   = regexp.MustCompile(`\b_?getche?\s*\(`)
)

func (c code) habits() Habits {
	h := Habits{Pause: c.lineOf(pause, c.live), UsesCrt: c.lineOf(usesCrt, c.bare)}
	if conio.MatchString(c.live) || strings.Contains(c.bare, "msvcrt") { // otherwise getch is the student's own function
		h.WaitsForKey = c.lineOf(getch, c.bare)
	}
	for _, at := range statement.FindAllStringIndex(c.live, -1) {
		text := c.live[at[0]:at[1]]
		match := fileName.FindStringSubmatch(text)
		if match == nil || strings.Contains(match[0], "/dev/") {
			continue
		}
		name := strings.ReplaceAll(match[1]+match[2], `\\`, `\`)
		h.Files = append(h.Files, Mention{Name: name, Line: c.line(at[0]), Writes: writing.MatchString(text)})
	}
	return h
}

// lineOf returns the number of the first line of a form of the code that matches, or 0.
func (c code) lineOf(pattern *regexp.Regexp, form string) int {
	if at := pattern.FindStringIndex(form); at != nil {
		return c.line(at[0])
	}
	return 0
}

var (
	conio = regexp.MustCompile(`(?i)#\s*include\s*[<"](conio\.h)`)
	// windowsOnly lists what MinGW builds and a judge on Linux does not.
	windowsOnly = []symptom{
		{conio, "running.advice.conio"},
		{regexp.MustCompile(`(?i)#\s*include\s*<(` + windowsHeaders + `)`), "running.advice.windows-header"},
	}
	callsScanfS   = regexp.MustCompile(`\b([fs]?scanf_s)\s*\(`)
	definesScanfS = regexp.MustCompile(`(#\s*define|\bint)\s+[fs]?scanf_s`)
)

// remarks returns what a judge may hold against a source that has been built here.
func (c code) remarks() (notes []*diag.Diagnostic) {
	if advice := adviceFor(c.live, windowsOnly); advice != nil {
		notes = append(notes, advice)
	}
	if match := callsScanfS.FindStringSubmatch(c.bare); match != nil && !definesScanfS.MatchString(c.bare) {
		notes = append(notes, diag.New("running.advice.scanf-s", match[1]))
	}
	if line := c.lineOf(pause, c.live); line > 0 {
		notes = append(notes, diag.New("running.advice.pause", line))
	}
	return notes
}
