package scan

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/page"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/slow"
	"sanqi/app/internal/ui"
	"sanqi/rules/diag"
	"sanqi/rules/progress"
)

// Entry returns the screen, for the game's list of screens. Its address may
// name as "for" the screen for which the user wants the position.
func Entry() page.Entry {
	return page.Entry{
		Name: page.Picture, Title: "scan.title", Under: page.Analysis,
		Build: func(v page.Visit) app.UI { return &Screen{Visit: v} },
	}
}

// Screen asks for a picture, and shows what was read from it.
type Screen struct {
	app.Compo
	page.Visit

	ctx       app.Context
	c         *Controller
	listeners platform.Listeners
}

// OnInit implements app.Initializer.
func (s *Screen) OnInit() { s.c = NewController(platform.DataURL) }

// OnMount implements app.Mounter.
func (s *Screen) OnMount(ctx app.Context) {
	s.ctx = ctx
	ui.TakeFiles(ctx, &s.listeners, s.open)
	ui.CloseOnEscape(ctx, &s.listeners, s.escape)
}

func (s *Screen) escape(app.Context) {
	if s.c.corners != nil {
		s.c.CancelCorners()
		s.showTop()
	}
}

// OnDismount implements app.Dismounter.
func (s *Screen) OnDismount() { s.listeners.Stop() }

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	placing := s.c.corners != nil
	return ui.Slot(
		ui.When(placing, s.placing),
		ui.When(!placing && s.c.result != nil, s.checking),
		ui.When(!placing && s.c.result == nil, s.asking),
	)
}

func (s *Screen) asking() app.UI {
	return app.Div().Class("page scan-asking stack").Body(
		app.Div().Class("scan-target").Body(
			ui.IconPicture.UI(),
			app.H2().Text(s.L.T("scan.title")),
			app.P().Text(s.L.T("scan.about")),
			s.sources("scan.choose"),
			ui.Problem(s.L, s.c.problem),
		),
		app.P().Class("muted").Text(s.L.T("scan.private")),
	)
}

// sources holds the ways to give a picture, beside dropping it and the keys for pasting.
func (s *Screen) sources(chooseKey string) app.UI {
	return ui.Row(
		&ui.FileButton{Name: "picture", Label: s.L.T(chooseKey), Accept: "image/*", OnFile: s.open},
		ui.When(platform.CanPastePicture(), func() app.UI {
			return &ui.Button{Label: s.L.T("scan.paste"), Icon: ui.IconCopy, Action: "paste-picture", OnClick: s.paste}
		}),
	).Class("even")
}

func (s *Screen) paste(app.Context) {
	go func() {
		if file, ok := platform.PastePicture(); ok {
			s.open(s.ctx, file)
		} else {
			s.ctx.Dispatch(func(app.Context) { s.c.problem = diag.New("scan.nothing-pasted") })
		}
	}()
}

func (s *Screen) open(_ app.Context, file platform.File) {
	s.ctx.Dispatch(func(app.Context) {
		slow.DoWhole("scan.reading", func(report progress.Func) {
			report.Report(0, 1)
			s.c.Open(file)
		})
		if s.c.problem == nil {
			s.showTop()
		}
	})
}

// step returns a handler that takes a step, and shows its top.
func (s *Screen) step(take func()) func(app.Context) {
	return func(app.Context) {
		take()
		s.showTop()
	}
}

// showTop follows a step that replaces all that is on screen.
func (s *Screen) showTop() {
	ui.ScrollToTop()
	ui.FocusWhenDrawn(s.ctx, `.scan-frame, .scan [tabindex="0"], input[name="picture"]`)
}
