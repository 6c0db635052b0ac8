package cases

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/platform"
	"sanqi/app/internal/ui"
	"sanqi/rules/diag"
	"sanqi/rules/judge"
)

func (s *Screen) maker() app.UI {
	field := func(name, label string, value *string) app.UI {
		return app.Label().Class("field").Body(
			app.Span().Text(label),
			app.Input().Type("text").Attr("inputmode", "numeric").Attr("name", name).Attr("value", *value).Attr("autocomplete", "off").
				OnInput(func(ctx app.Context, _ app.Event) { *value = ctx.JSSrc().Get("value").String() }),
		)
	}
	return app.Div().Class("cases-make stack").Body(
		app.P().Text(s.L.T("cases.make-about."+string(s.game()))),
		app.Form().Class("row").OnSubmit(s.makeTests).Body(
			field("count", s.L.T("cases.how-many"), &s.Count),
			field("seed", s.L.T("cases.seed"), &s.Seed),
			app.Button().Type("submit").Class("button primary").DataSet("action", "make-tests").Text(s.L.T("cases.make")),
		),
		s.making.bar(s.L.T("cases.tool.make")),
		ui.Problem(s.L, s.makeProblem),
		app.P().Class("muted").Text(s.L.T("cases.make-how")),
		s.export("input", ".in", s.input.text == "", func() string { return s.input.text }),
		s.export("answers", ".out", s.cases() == 0, s.answers),
		app.P().Class("muted").Text(s.L.T("cases.zip-how")),
		ui.Offer(s.L, platform.Binary, &ui.Button{Label: s.L.T("cases.zip"), Icon: ui.IconDownload, Action: "download-zip"}, s.makeArchive),
	)
}

func (s *Screen) makeTests(app.Context, app.Event) {
	s.generate(func(count int, seed int64, progress judge.Progress) (func(), error) {
		text, err := judge.Generate(s.game(), count, seed, progress)
		return func() {
			s.Selected = 0
			s.input.replace(text)
			ui.Toast(s.ctx, s.L.T("cases.made", count))
		}, err
	})
}

func (s *Screen) makeArchive(_ app.Context, deliver ui.Deliver) {
	s.generate(func(count int, seed int64, progress judge.Progress) (func(), error) {
		archive, err := judge.Archive(s.game(), count, seed, progress)
		return func() {
			deliver(platform.BinaryFile(string(s.game())+"-"+strconv.FormatInt(seed, 10)+".zip", archive))
			ui.Toast(s.ctx, s.L.T("cases.zipped", count))
		}, err
	})
}

// generate does some work with the numbers in the fields, and then delivers
// what it has made or shows why it could not.
func (s *Screen) generate(work func(count int, seed int64, progress judge.Progress) (deliver func(), err error)) {
	// A script may have set the fields without an event.
	s.Count = s.find(`[name="count"]`).Get("value").String()
	s.Seed = s.find(`[name="seed"]`).Get("value").String()
	seed, ok := ui.WholeNumber(s.Seed)
	if !ok {
		s.making.stop()
		s.showMakeProblem(diag.New("cases.bad-seed"))
		return
	}
	count, _ := ui.WholeNumber(s.Count) // the work refuses what a failure leaves
	s.makeProblem = nil
	s.making.start(s.ctx, nil, func(progress judge.Progress) func() {
		deliver, err := work(int(count), seed, progress)
		if err != nil {
			return func() { s.showMakeProblem(err) }
		}
		return deliver
	})
}

func (s *Screen) showMakeProblem(err error) {
	s.makeProblem = err
	s.scrollTo(".cases-make .notice")
}
