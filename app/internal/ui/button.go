// Package ui holds the controls that all screens share.
//
// A control is a component that is handed its callback. go-app keeps an
// element's first handler for as long as the element lives, so a closure on a
// bare element goes stale; a component's fields are refreshed on each render.
//
// go-app also matches children by position. What comes and goes belongs in a
// Slot, so that its neighbours keep their state and their focus.
package ui

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// A Button is a push button.
type Button struct {
	app.Compo
	Label    string
	Icon     Icon
	Action   string // its data-action, by which tests and scripts find it
	Primary  bool
	IconOnly bool // the label is spoken, and shown as a tooltip
	Disabled bool
	Repeats  bool // it is meant to be pressed in quick runs, as Undo is; see GuardTaps
	OnClick  func(app.Context)
}

// Render implements app.Composer.
func (b *Button) Render() app.UI {
	// aria-disabled, unlike disabled, lets a button keep the keyboard's focus.
	button := app.Button().Type("button").Class("button").
		DataSet("action", b.Action).Aria("disabled", b.Disabled).OnClick(b.click)
	if b.Primary {
		button.Class("primary")
	}
	if b.Repeats {
		button.DataSet(Repeats, b.Action)
	}
	if b.IconOnly {
		return button.Class("icon-only").Aria("label", b.Label).Attr("title", b.Label).Body(b.Icon.UI())
	}
	return button.Body(b.Icon.UI(), app.Span().Text(b.Label))
}

func (b *Button) click(ctx app.Context, _ app.Event) {
	if !b.Disabled {
		b.OnClick(ctx)
	}
}

// A Choice is one of a group of buttons, of which the chosen one stays pressed.
type Choice struct {
	app.Compo
	Hook, Value string // it is found as [data-Hook="Value"]
	Label       string
	Picture     string // trusted markup that stands before the label
	Spoken      string // its name, where the label does not say enough
	Class       string
	Chosen      bool
	OnChoose    func(app.Context)
}

// Render implements app.Composer.
func (c *Choice) Render() app.UI {
	var picture app.UI
	if c.Picture != "" {
		picture = app.Raw(c.Picture)
	}
	button := app.Button().Type("button").Class("choice", c.Class).
		DataSet(c.Hook, c.Value).Aria("pressed", c.Chosen).OnClick(c.choose)
	if c.Spoken != "" {
		button.Aria("label", c.Spoken)
	}
	return button.Body(picture, app.Span().Class("choice-label").Text(c.Label))
}

func (c *Choice) choose(ctx app.Context, _ app.Event) { c.OnChoose(ctx) }

// Link returns a link that looks like a Button.
func Link(href string, icon Icon, label, action string) app.HTMLA {
	return app.A().Class("button").Attr("href", href).DataSet("action", action).Body(icon.UI(), app.Span().Text(label))
}
