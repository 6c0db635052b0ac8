package newgame

import (
	"errors"
	"testing"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/host/hosttest"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/store"
	"sanqi/rules/game"
	"sanqi/rules/table/tabletest"
)

// options must be prepared for if its position is "army", or if it follows a game that hid something.
type options struct {
	rules    game.Definition
	position string
	army     string // the set-ups so far, such as "-0-1"
	size     string
}

func (*options) Fields(i18n.Lang) []app.UI               { return nil }
func (*options) Preparation(i18n.Lang, page.Turn) app.UI { return nil }
func (*options) Seat([]game.Seat)                        {}
func (d *options) Start() (game.State, error)            { return d.rules.ReadStart("", d.position) }
func (d *options) Text() string                          { return d.army }
func (d *options) Choices() string                       { return d.size }
func (d *options) Recall(choices string)                 { d.size = choices }

func (d *options) Resume(text string) error {
	d.army = text
	if text == "damaged" {
		return errors.New(text)
	}
	return nil
}

func (d *options) Prepare(people []game.Seat) []game.Seat {
	if d.position != "army" {
		return nil
	}
	return people
}

func (d *options) Own() (string, bool) { return d.army, true }

// SetUps gives each seat two characters of the army.
func (d *options) SetUps() (setUps []string) {
	start, _ := d.Start()
	for seat := range d.rules.Seating(start).Sides {
		setUps = append(setUps, d.army[min(2*seat, len(d.army)):min(2*seat+2, len(d.army))])
	}
	return setUps
}

// A visit is a Controller in an empty browser, reached from the home screen.
type visit struct {
	*Controller
	history *nav.Memory
}

func newVisit(seats int, secrecy game.Secrecy, position string) visit {
	store.Use(store.Memory{})
	rules := tabletest.Rules(seats, secrecy)
	rules.Deploy = func(start game.State, _ game.Seat, setUp string) (game.State, error) {
		return rules.ReadStart("", start.String()+setUp)
	}
	saved.Use(func(string) (game.Definition, bool) { return rules, true })
	g := &page.Game{
		Rules: rules, Computer: page.Computer{Levels: []string{"easy", "medium", "hard"}},
		NewSheetPart: func(like game.View, position string) (page.SheetPart, error) {
			if like != nil && secrecy != game.NothingHidden {
				position = "army"
			}
			_, err := rules.ReadStart("", position)
			d := &options{rules: rules, position: position}
			return page.SheetPart{Options: d, Preparer: d}, err
		},
	}
	return visit{Controller: &Controller{game: g}, history: nav.UseMemory("#/")}.open(position)
}

// open follows a link to the sheet.
func (v visit) open(position string) visit {
	nav.Go(Route(v.game, position))
	v.Controller = NewController(v.game, nav.Current())
	return v
}

// reload draws the sheet a last time, and loads it again from the address and the store.
func (v visit) reload() visit {
	v.Keep()
	v.Controller = NewController(v.game, nav.Current())
	return v
}

func (v visit) options() *options { return v.Form.Part.Options.(*options) }

// started sits down at the stored game that the address names.
func (v visit) started(t *testing.T) hosttest.Sitting {
	t.Helper()
	g, err := saved.FromRoute(v.game.Rules, nav.Current())
	if g == nil || err != nil || nav.Current().Path != "/turns/play" {
		t.Fatalf("no game has started at %s: %v", v.history.Fragment(), err)
	}
	return hosttest.At(g)
}
