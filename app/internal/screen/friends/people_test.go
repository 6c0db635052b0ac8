package friends_test

import (
	"strings"
	"testing"
	"time"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/gomoku"
	"sanqi/app/internal/games/junqi"
	"sanqi/app/internal/games/tomek"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/remote/remotetest"
	"sanqi/app/internal/screen/friends"
	"sanqi/app/internal/screen/newgame"
	"sanqi/app/internal/screen/play"
	"sanqi/app/internal/screen/screentest"
	"sanqi/rules/game"
)

func TestMain(m *testing.M) {
	screentest.AddMessages("../../games")
	m.Run()
}

const english = i18n.English

var games = []*page.Game{tomek.Game, gomoku.Game, junqi.TwoArmies, junqi.FourArmies}

// A person has a device, on which the screen of a table is running.
type person struct {
	*friends.Controller
	t       *testing.T
	game    *page.Game
	network *remotetest.Network
	device  *remotetest.Device
	address string
}

// invite opens a table from a game's sheet, on which fill may first make choices.
func invite(t *testing.T, g *page.Game, fill ...func(*newgame.Form)) *person {
	var rules []game.Definition
	for _, g := range games {
		rules = append(rules, g.Rules)
	}
	network := remotetest.NewNetwork(rules...)
	device := network.Device()
	nav.UseMemory(newgame.Route(g, "").String())
	sheet := newgame.NewController(g, nav.Current())
	if preparer := sheet.Form.Part.Preparer; preparer != nil {
		preparer.Seat([]game.Seat{0})
	}
	for _, choose := range fill {
		choose(sheet.Form)
	}
	sheet.Invite("")
	sheet.Invite("") // a second tap
	return (&person{t: t, game: g, network: network}).open(device, nav.Current().String())
}

// open returns a person who has opened an address on a device.
func (p *person) open(device *remotetest.Device, address string) *person {
	other := &person{t: p.t, game: p.game, network: p.network, device: device.Use(), address: address}
	nav.UseMemory(address)
	other.Controller = friends.NewController(p.game, nav.Current())
	other.Run(device.World(), func() {})
	p.wait(2 * time.Second)
	return other
}

func (p *person) invitation() string {
	_, fragment, _ := strings.Cut(p.Link(), "#")
	return "#" + fragment
}

// guest returns somebody who has opened the invitation on a new device.
func (p *person) guest() *person { return p.open(p.network.Device(), p.invitation()) }

// joined returns a guest who has tapped Join.
func (p *person) joined() *person {
	guest := p.guest()
	guest.do(guest.Join)
	return guest
}

func (p *person) wait(d time.Duration) { p.network.Advance(d) }

// do acts on the person's device, and lets the others hear of it.
func (p *person) do(action func()) {
	p.device.Use()
	action()
	p.wait(0)
}

func (p *person) move(text string) { p.do(func() { p.Play.Type(text) }) }

// takeTurns has two people make some moves in turn.
func takeTurns(first, second *person, moves string) {
	for i, move := range strings.Fields(moves) {
		[]*person{first, second}[i%2].move(move)
	}
}

func (p *person) scene() page.Scene {
	p.device.Use()
	return p.Play.Scene(page.Visit{L: english, Game: p.game})
}

func (p *person) want(got, want string) {
	p.t.Helper()
	if got != want {
		p.t.Errorf("got %q, want %q", got, want)
	}
}

func (p *person) status() play.Status { return p.Play.Status(english, p.scene()) }

func (p *person) reply() string { return p.Play.Reply(english, "").Text }

func (p *person) ending() string {
	e := play.EndingOf(english, p.game, p.Play.Client, p.Play.Client.Here())
	return e.Title + " " + e.Detail
}

func (p *person) cards() string {
	var cards []string
	for _, card := range p.Play.Cards(english) {
		cards = append(cards, strings.Join(strings.Fields(card.Player+" "+card.Presence+" "+card.Doing), " "))
	}
	return strings.Join(cards, ", ")
}

// rows returns the list of seats, with what can be done about each in brackets.
func (p *person) rows() string {
	var rows []string
	for _, row := range p.Rows(english) {
		text := row.Who + " " + row.Note
		for i, can := range []bool{row.CanSit, row.CanGiveUp, row.CanFree} {
			if can {
				text += []string{" [sit]", " [computer]", " [free]"}[i]
			}
		}
		rows = append(rows, text)
	}
	return strings.Join(rows, ", ")
}
