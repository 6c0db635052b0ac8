package cases

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/platform"
	"sanqi/app/internal/ui"
	"sanqi/rules/judge"
)

// blockLines is the length of a block of the output. The stylesheet knows it too.
const blockLines = 2000

// outputNodes returns a batch's output as elements that the browser lays out
// only when they are scrolled to.
func outputNodes(batch *judge.Batch, progress judge.Progress) (blocks []any) {
	for from := 0; from < batch.Len() && progress(float64(from)/float64(batch.Len())); from += blockLines {
		block := platform.Document().Call("createElement", "span")
		block.Set("textContent", batch.Output(from, min(from+blockLines, batch.Len())))
		block.Set("firstCase", from)
		blocks = append(blocks, block)
	}
	return blocks
}

func (s *Screen) outputPanel() app.UI {
	return app.Div().Class("cases-output stack").Body(
		app.Div().Class("cases-head").Body(
			app.H2().Text(s.L.T("cases.output")),
			s.reading.bar(s.L.T("cases.reading")),
			app.Span().Class("muted").Role("status").DataSet("tally", "").Text(s.tally()),
		),
		// go-app is given no children here, and so leaves those of show alone.
		app.Pre().DataSet("output", "").DataSet("hint", s.L.T("cases.output-hint")).TabIndex(0).
			Role("region").Aria("label", s.L.T("cases.output")).Aria("busy", s.reading.slow).
			Attr("translate", "no").OnClick(s.clickOutput),
		s.export("output", ".out", s.cases() == 0, s.answers),
	)
}

func (s *Screen) answers() string {
	if s.batch == nil { // it was cleared within the last frame
		return ""
	}
	return s.batch.Output(0, s.batch.Len())
}

func (s *Screen) tally() string {
	switch {
	case s.reading.slow:
		return s.L.T("cases.reading")
	case s.batch == nil:
		return ""
	}
	tally := s.L.T("cases.count", s.batch.Len())
	if n := s.batch.Count(judge.Error); n > 0 {
		tally += " · " + s.L.T("cases.errors", n)
	}
	if n := s.batch.Count(judge.Warning); n > 0 {
		tally += " · " + s.L.T("cases.warnings", n)
	}
	return tally
}

// clickOutput shows the case of the line that was clicked, unless the user is
// selecting text.
func (s *Screen) clickOutput(_ app.Context, e app.Event) {
	block := e.Get("target")
	if block.Get("firstCase").IsUndefined() || !app.Window().Call("getSelection").Get("isCollapsed").Bool() {
		return
	}
	line := int(e.Get("offsetY").Float() / pixels(block, "lineHeight"))
	s.Tool = browseTool
	s.selectCase(block.Get("firstCase").Int() + line)
}

// The notes are listed a few at first, and then more at a time.
const (
	firstNotes = 3
	moreNotes  = 25
)

// notes lists the messages about the input, the gravest first.
func (s *Screen) notes() app.UI {
	list := app.Div().Class("cases-notes")
	if s.batch == nil {
		return list
	}
	if other, ok := s.batch.OtherGame(); ok {
		return list.Body(ui.Notice(ui.Error, s.L.Explain(s.batch.Notes()[0].Message), &ui.Button{
			Label: s.L.T("cases.switch", s.L.T("name."+string(other))), Icon: ui.IconSwap, Primary: true, Action: "switch-game",
			OnClick: func(app.Context) { s.switchTo(other) },
		}))
	}
	var rows []app.UI
	rest := 0
	for _, level := range [...]judge.Level{judge.Error, judge.Warning, judge.Remark} {
		rest += s.batch.Count(level)
		for _, note := range s.batch.Notes() {
			if note.Level == level && len(rows) < s.notesShown {
				rows, rest = append(rows, s.note(note)), rest-1
			}
		}
	}
	return list.Body(ui.Slot(rows...), ui.When(rest > 0, func() app.UI {
		if len(rows) == len(s.batch.Notes()) {
			return app.P().Class("muted").Text(s.L.T("judge.more-notes", rest))
		}
		return &ui.Button{
			Label: s.L.T("cases.more-notes", rest), Icon: ui.IconDown, Action: "more-notes", Repeats: true,
			OnClick: func(app.Context) { s.notesShown += moreNotes },
		}
	}))
}

func (s *Screen) note(note judge.Note) app.UI {
	row := &noteRow{Tone: ui.Info, Icon: ui.IconInfo, Text: s.L.Explain(note.Message), Hint: s.L.T("cases.show-spot")}
	switch note.Level {
	case judge.Error:
		row.Tone, row.Icon = ui.Error, ui.IconError
	case judge.Warning:
		row.Tone, row.Icon = ui.Warning, ui.IconWarning
	case judge.Remark:
	}
	if note.Case > 0 {
		row.Text = s.L.T("judge.in-case", row.Text, note.Case)
	}
	row.OnClick = func() {
		s.input.reveal(note.Offset)
		if 0 < note.Case && note.Case <= s.cases() {
			s.Selected = note.Case - 1
		}
	}
	return row
}

// A noteRow is a notice that is itself the button that leads to its spot.
type noteRow struct {
	app.Compo
	Tone       ui.Tone
	Icon       ui.Icon
	Text, Hint string
	OnClick    func()
}

// Render implements app.Composer.
func (n *noteRow) Render() app.UI {
	return app.Button().Type("button").Class("notice", string(n.Tone)).DataSet("notice", string(n.Tone)).
		Attr("title", n.Hint).OnClick(n.click).Body(n.Icon.UI(), app.Span().Text(n.Text), ui.IconRight.UI())
}

func (n *noteRow) click(app.Context, app.Event) { n.OnClick() }
