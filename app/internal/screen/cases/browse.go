package cases

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/ui"
	"sanqi/rules/judge"
)

// pageSize is the number of items that a list shows at a time.
const pageSize = 12

// A listing is a list of any length, of which the page with the chosen item is shown.
type listing struct {
	hook        string // an item is found as [data-hook="its number"]
	len, chosen int
	item        func(i int) (number, label string)
	turn        func(i int) // chooses an item without scrolling to what it shows
}

func (s *Screen) list(l listing) app.UI {
	first := l.chosen / pageSize * pageSize
	end := min(first+pageSize, l.len)
	var items []app.UI
	for i := first; i < end; i++ {
		number, label := l.item(i)
		items = append(items, &ui.Choice{
			Hook: l.hook, Value: number, Picture: "<b>" + number + "</b>", Label: label, Chosen: i == l.chosen,
			OnChoose: func(app.Context) {
				l.turn(i)
				s.scrollTo(".cases-detail")
			},
		})
	}
	turn := func(action string, icon ui.Icon, to int) app.UI {
		return &ui.Button{
			Label: s.L.T("cases.page." + action), Icon: icon, IconOnly: true, Action: action + "-page", Repeats: true,
			Disabled: to < 0 || to >= l.len, OnClick: func(app.Context) { l.turn(to) },
		}
	}
	return ui.Slot(
		ui.Group(s.L.T("cases.tool.browse"), items...).Class("cases-list"),
		ui.When(l.len > pageSize, func() app.UI {
			return ui.Row(
				turn("previous", ui.IconLeft, first-pageSize),
				app.Span().Class("muted").Text(s.L.T("cases.range", first+1, end, l.len)),
				turn("next", ui.IconRight, end),
			).Class("cases-pager")
		}),
	)
}

func (s *Screen) selectCase(i int) {
	if 0 <= i && i < s.cases() {
		s.Selected = i
		s.scrollTo(".cases-detail")
	}
}

func (s *Screen) goToCase(ctx app.Context, text string) bool {
	n, ok := ui.WholeNumber(strings.TrimLeft(strings.TrimSpace(text), "#＃"))
	if !ok || n < 1 || n > int64(s.cases()) {
		ui.Toast(ctx, s.L.T("cases.no-such-case", s.cases()))
		return false
	}
	s.selectCase(int(n) - 1)
	return true
}

func (s *Screen) browser() app.UI {
	if s.cases() == 0 {
		return app.P().Class("cases-hint muted").Text(s.L.T("cases.browse-hint"))
	}
	batch := s.batch
	s.Selected = min(s.Selected, batch.Len()-1)
	c := batch.Case(s.Selected)
	return app.Div().Class("cases-split").Body(
		app.Div().Class("stack").Body(
			s.list(listing{
				hook: "case", len: batch.Len(), chosen: s.Selected, turn: func(i int) { s.Selected = i },
				item: func(i int) (string, string) { return strconv.Itoa(i + 1), batch.Answer(i) },
			}),
			ui.When(batch.Len() > pageSize, func() app.UI {
				label := s.L.T("cases.number")
				return ui.Row(&ui.Entry{Name: "case", Label: label, Placeholder: label, Button: s.L.T("cases.go"), OnSubmit: s.goToCase})
			}),
		),
		s.detail(s.L.T("judge.case-number", c.Number), nil, c),
	)
}

// detail shows a case, if c is not nil, under a title and whatever else is said of it.
func (s *Screen) detail(title string, preface app.UI, c *judge.Case) app.UI {
	var picture, words app.UI
	if c != nil {
		picture, words = s.explain(c)
	}
	return app.Div().Class("cases-detail").Body(
		app.H3().Text(title),
		app.Div().Class("cases-picture").Body(picture),
		app.Div().Class("stack").Body(ui.Slot(preface), ui.Slot(words)),
	)
}

// explain returns a case's board or collision, and its verdict with the ways on from it.
func (s *Screen) explain(c *judge.Case) (picture, words app.UI) {
	spot := c.Offset
	if c.Note != nil {
		spot = c.Note.Offset
	}
	find := &ui.Button{
		Label: s.L.T("cases.show-spot"), Icon: ui.IconEdit, Action: "show-in-input",
		OnClick: func(app.Context) { s.input.reveal(spot) },
	}
	if !c.Readable {
		return nil, ui.Slot(ui.Notice(ui.Error, s.L.Explain(c.Note.Message), find))
	}
	e := s.problem.Show(s.Visit, c)
	open := ui.Link(e.Route.String(), ui.IconBoard, s.L.T("cases.open-case."+string(s.game())), "open-case")
	return e.Picture, app.Div().Class("stack").Body(e.Verdict.Card(s.L), ui.Row(open, find).Class("even"))
}
