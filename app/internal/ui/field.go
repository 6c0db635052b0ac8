package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// An Option is one entry of a Select.
type Option struct{ Value, Label string }

// A Select is a labelled drop-down list.
type Select struct {
	app.Compo
	Name, Label string
	Options     []Option
	Value       string
	OnChange    func(ctx app.Context, value string)
}

// Render implements app.Composer.
func (s *Select) Render() app.UI {
	options := make([]app.UI, len(s.Options))
	for i, o := range s.Options {
		options[i] = app.Option().Attr("value", o.Value).Selected(o.Value == s.Value).Text(o.Label)
	}
	return app.Label().Class("field").Body(
		app.Span().Text(s.Label),
		app.Select().Attr("name", s.Name).OnChange(s.change).Body(options...),
	)
}

func (s *Select) change(ctx app.Context, _ app.Event) {
	s.OnChange(ctx, ctx.JSSrc().Get("value").String())
}

// A Switch is a labelled check box.
type Switch struct {
	app.Compo
	Name, Label string
	On          bool
	OnChange    func(ctx app.Context, on bool)
}

// Render implements app.Composer.
func (s *Switch) Render() app.UI {
	return app.Label().Class("switch").DataSet(Repeats, s.Name).Body(
		app.Input().Type("checkbox").Attr("name", s.Name).Checked(s.On).OnChange(s.change),
		app.Span().Text(s.Label),
	)
}

func (s *Switch) change(ctx app.Context, _ app.Event) {
	s.OnChange(ctx, ctx.JSSrc().Get("checked").Bool())
}

// A NumberField is a labelled field for a number. It holds text, since a number
// field of the browser's drops the full-width digits of a Chinese keyboard.
type NumberField struct {
	app.Compo
	Name, Label string
	Value       string // with which it appears
	Invalid     bool
	OnInput     func(ctx app.Context, text string)
}

// Render implements app.Composer.
func (f *NumberField) Render() app.UI {
	return app.Label().Class("field").Body(
		app.Span().Text(f.Label),
		app.Input().Type("text").Attr("name", f.Name).Attr("value", f.Value).Attr("inputmode", "decimal").
			Attr("autocomplete", "off").MaxLength(maxEntry).Aria("invalid", f.Invalid).OnInput(f.input),
	)
}

func (f *NumberField) input(ctx app.Context, _ app.Event) {
	f.OnInput(ctx, ctx.JSSrc().Get("value").String())
}

// A TextField is a labelled field for a line of text.
type TextField struct {
	app.Compo
	Name, Label, Placeholder string
	Value                    string // with which it appears
	Longest                  int
	Invalid                  bool
	// OnChange is called when the typing is over, as on Enter, or WhileTyping at every key.
	OnChange    func(ctx app.Context, text string)
	WhileTyping bool

	first string
}

// OnInit implements app.Initializer.
func (f *TextField) OnInit() { f.first = f.Value }

// Render implements app.Composer.
func (f *TextField) Render() app.UI {
	event := "change"
	if f.WhileTyping {
		event = "input"
	}
	return app.Label().Class("field").Body(
		app.Span().Text(f.Label),
		app.Input().Type("text").Attr("name", f.Name).Attr("value", f.first).Attr("placeholder", f.Placeholder).
			Attr("autocomplete", "off").MaxLength(f.Longest).Aria("invalid", f.Invalid).On(event, f.change),
	)
}

func (f *TextField) change(ctx app.Context, _ app.Event) {
	f.OnChange(ctx, ctx.JSSrc().Get("value").String())
}

// An Address shows a link in a field, so that it can be copied by hand where the clipboard is out of reach.
type Address struct {
	app.Compo
	Label string
	Hook  string // it is found as [data-Hook], which holds the Value too
	Value string
}

// Render implements app.Composer.
func (a *Address) Render() app.UI {
	return app.Input().Type("text").Class("address").Attr("readonly", true).Aria("label", a.Label).
		DataSet(a.Hook, a.Value).Attr("value", a.Value).OnFocus(a.selectAll)
}

func (a *Address) selectAll(ctx app.Context, _ app.Event) { ctx.JSSrc().Call("select") }
