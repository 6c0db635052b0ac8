package main

import (
	"bufio"
	"cmp"
	"fmt"
	"strings"

	"sanqi/rules/charset"
	"sanqi/rules/diag"
	"sanqi/rules/judge"
)

func runJudge(c *call) error {
	check := c.flags.String("[-check OUTPUT]", "flag.judge.check", "")
	c.encodingFlag("flag.encoding")
	words, err := c.parse(1, 2)
	if err != nil {
		return err
	}
	game, err := parseProblem(words[0])
	if err != nil {
		return err
	}
	if *check == "-" && (len(words) == 1 || words[1] == "-") {
		return wrongCall{diag.New("judge.both-stdin")}
	}
	batch, err := c.readBatch(game, words[1:]...)
	if err != nil {
		return err
	}
	c.printNotes(batch)
	if !c.flags.given("check") {
		writeOutput(c.stdout, batch)
		return nil
	}
	output, err := c.readOutput(*check)
	if err != nil {
		return err
	}
	if _, other := batch.OtherGame(); !other {
		c.printReport(batch, batch.Check(output, nil))
	}
	return nil
}

func parseProblem(name string) (judge.Game, error) {
	game, ok := judge.ParseGame(name)
	if !ok {
		return "", wrongCall{diag.New("terminal.unknown-game", name)}
	}
	return game, nil
}

func (c *call) readBatch(game judge.Game, names ...string) (*judge.Batch, error) {
	data, err := c.read(judge.MaxInput, names...)
	if err != nil {
		return nil, err
	}
	input, warning, err := judge.Decode(game, data, c.encoding)
	batch := judge.Read(game, input, nil)
	if isFaulty := err != nil || batch.Len() == 0 || batch.Count(judge.Error) > 0; isFaulty && !charset.IsText(input) {
		return nil, diag.New("terminal.not-text")
	}
	c.warn(warning)
	return batch, err
}

// readOutput takes any bytes, as a faulty program may print. Those that are not valid make their line wrong.
func (c *call) readOutput(name string) (string, error) {
	data, err := c.read(judge.MaxInput, name)
	if err := cmp.Or(err, judge.CheckSize(len(data))); err != nil {
		return "", err
	}
	output, err := charset.Decode(data, c.encoding)
	if err != nil {
		c.warnOfFile(name, err)
	}
	if judge.IsSourceCode(output) {
		return "", diag.New("judge.source-as-output")
	}
	return output, nil
}

// writeOutput writes a piece at a time, so as never to hold all of it.
func writeOutput(w *bufio.Writer, batch *judge.Batch) {
	const piece = 4096
	for from := 0; from < batch.Len(); from += piece {
		w.WriteString(batch.Output(from, min(from+piece, batch.Len())))
	}
}

func (c *call) printNotes(batch *judge.Batch) {
	keys := [...]string{judge.Remark: "judge.note.remark", judge.Warning: "judge.note.warning", judge.Error: "judge.note.error"}
	var shown [len(keys)]int
	for _, note := range batch.Notes() {
		text := c.lang.Explain(note.Message)
		if note.Case > 0 {
			text = c.lang.T("judge.in-case", text, note.Case)
		}
		fmt.Fprintln(c.stderr, "sanqi:", c.lang.T(keys[note.Level], text))
		shown[note.Level]++
	}
	for level, key := range keys {
		if more := batch.Count(judge.Level(level)) - shown[level]; more > 0 {
			fmt.Fprintln(c.stderr, "sanqi:", c.lang.T(key, c.lang.T("judge.more-notes", more)))
		}
	}
	c.failed = c.failed || batch.Count(judge.Error) > 0
}

// printReport ends with the summary and the causes, which is what stays in
// sight on a terminal.
func (c *call) printReport(batch *judge.Batch, report *judge.Report) {
	const most = 1000
	for i := range min(report.Len(), most) {
		c.printDifference(batch, report.Difference(i))
	}
	if report.Len() > most {
		fmt.Fprintf(c.stdout, "%s\n\n", c.lang.T("judge.more-notes", report.Len()-most))
	}
	for _, sentence := range report.Summary() {
		fmt.Fprintln(c.stdout, c.lang.Cause(sentence))
	}
	for _, cause := range report.Causes() {
		fmt.Fprintln(c.stdout, "-", c.lang.T("judge.titled", cause.Where(), cause.Message))
	}
	c.failed = c.failed || report.Len() > 0 || report.Unread() > 0
}

func (c *call) printDifference(batch *judge.Batch, d judge.Difference) {
	title := diag.New("judge.case-number", d.Case)
	if d.Fault == judge.Extra {
		title = diag.New("judge.output-line", d.Line)
	}
	fmt.Fprintln(c.stdout, c.lang.T("judge.titled", title, d.Message))
	if d.Fault != judge.Extra {
		fmt.Fprintln(c.stdout, " ", c.lang.T("judge.titled", diag.Term("judge.expected"), d.Want))
	}
	if d.Fault != judge.Missing {
		fmt.Fprintln(c.stdout, " ", c.lang.T("judge.titled", diag.Term("judge.yours"), d.Got))
	}
	if d.Fault == judge.Wrong {
		wrong := batch.Case(d.Case - 1)
		fmt.Fprintln(c.stdout, " ", c.lang.Cause(wrong.Reason()))
		for row := range strings.Lines(wrong.String()) {
			fmt.Fprint(c.stdout, "    ", row)
		}
	}
	fmt.Fprintln(c.stdout)
}
