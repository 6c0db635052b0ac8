// Package settings is the screen that holds every preference, and keeps the two
// that the whole page follows: the language and the theme.
package settings

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/remote"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/store"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/app/internal/ui/sound"
)

// Path is the path of the screen.
const Path = "/settings"

const iconGlobe ui.Icon = "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18"

// Screen is the settings screen.
type Screen struct {
	app.Compo
	L     i18n.Lang
	Games []*page.Game

	badRelay  error // why the address that was typed is not used
	listeners platform.Listeners
}

// OnMount implements app.Mounter.
func (s *Screen) OnMount(ctx app.Context) {
	nav.MarkArrival()
	ctx.Handle(Changed, func(app.Context, app.Action) {})
	ui.CloseOnEscape(ctx, &s.listeners, leave)
}

// OnDismount implements app.Dismounter.
func (s *Screen) OnDismount() { s.listeners.Stop() }

func leave(app.Context) { nav.Leave(nav.To("/")) }

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	l := s.L
	sections := []app.UI{
		section("", s.language(), s.theme()),
		section(l.T("settings.sound"), s.sound()...),
		section(l.T("settings.board"),
			toggle(board.ShowCoordinates, l.T("settings.coordinates"), nil),
			toggle(board.ConfirmTouch, l.T("settings.confirm"), nil),
			app.P().Class("muted").Text(l.T("settings.confirm-note")),
		),
	}
	for _, g := range s.Games {
		if g.Preferences != nil {
			sections = append(sections, section(g.Title(l), g.Preferences(l)...))
		}
	}
	sections = append(sections, section(l.T("friends.title"), s.friends()...))
	return app.Div().Class("page settings").Body(
		ui.Slot(sections...),
		&ui.Button{Label: l.T("settings.done"), Icon: ui.IconCheck, Action: "close", OnClick: leave},
	)
}

// section returns a card of controls, under a title unless that is "".
func section(title string, controls ...app.UI) app.UI {
	return app.Section().Body(
		ui.When(title != "", func() app.UI { return app.H2().Text(title) }),
		app.Div().Class("settings-card").Body(controls...),
	)
}

// language has a globe, and names each language in its own words, for one who cannot read the rest.
func (s *Screen) language() app.UI {
	var options []ui.Option
	for _, lang := range i18n.Languages() {
		options = append(options, ui.Option{Value: string(lang), Label: lang.Name()})
	}
	return app.Div().Class("language").Body(iconGlobe.UI(), &ui.Select{
		Name: "language", Label: s.L.T("settings.language"), Options: options, Value: string(s.L),
		OnChange: func(ctx app.Context, tag string) { SetLang(ctx, i18n.Match(tag)) },
	})
}

func (s *Screen) theme() app.UI {
	var choices []app.UI
	for _, theme := range []Theme{System, Light, Dark} {
		choices = append(choices, &ui.Choice{
			Hook: "theme-choice", Value: string(theme), Label: s.L.T("settings.theme." + string(theme)),
			Chosen: theme == chosenTheme(), OnChoose: func(ctx app.Context) { SetTheme(ctx, theme) },
		})
	}
	return ui.Segments(s.L.T("settings.theme"), choices...)
}

func (s *Screen) sound() []app.UI {
	sample := func() { sound.Play(sound.Stone) }
	controls := []app.UI{toggle(sound.Enabled, s.L.T("settings.sounds"), sample)}
	if sound.CanBuzz() {
		controls = append(controls, toggle(sound.Buzz, s.L.T("settings.buzz"), sample))
	}
	return controls
}

func (s *Screen) friends() []app.UI {
	const longestAddress = 200
	l := s.L
	return []app.UI{
		screen.NameField(l, remote.SetOwnName),
		&ui.TextField{
			Name: "relay", Label: l.T("friends.relay"), Placeholder: l.T("friends.relay-default"), Value: remote.OwnRelay.Get(),
			Longest: longestAddress, Invalid: s.badRelay != nil,
			OnChange: func(_ app.Context, address string) { s.badRelay = remote.SetOwnRelay(ui.Narrow(address)) },
		},
		ui.Problem(l, s.badRelay),
		app.P().Class("muted").Text(l.T("friends.relay-note")),
	}
}

// toggle shows a switch. Its sample, which may be nil, shows what has been switched on.
func toggle(setting store.DefaultOn, label string, sample func()) app.UI {
	return &ui.Switch{Name: string(setting), Label: label, On: setting.On(), OnChange: func(_ app.Context, on bool) {
		setting.SetOn(on)
		if on && sample != nil {
			sample()
		}
	}}
}
