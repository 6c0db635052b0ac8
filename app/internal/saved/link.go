package saved

import (
	"cmp"
	"math/rand/v2"
	"strconv"
	"strings"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/store"
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

// SeatName is how addresses and hooks name a seat: "first", "second", "third",
// "fourth", and after those "seat-4" and so on.
func SeatName(seat game.Seat) string {
	if names := [...]string{"first", "second", "third", "fourth"}; int(seat) < len(names) {
		return names[seat]
	}
	return "seat-" + strconv.Itoa(int(seat))
}

// HasLink reports whether an address can hold the game: it has no secrets, and is not large.
func (g *Game) HasLink() bool { return !g.HasSecrets() && !g.IsLarge() }

// Link returns an address of the screen at path that holds the whole game, or
// none of it unless the game HasLink.
func (g *Game) Link(path string) nav.Route {
	if !g.HasLink() {
		return nav.To(path)
	}
	data := &g.doc.Data
	route := nav.To(path).With("rule", data.Rule).With("start", data.Start).With("name", data.Name).With("named", positive(data.Named))
	for seat, name := range g.Players().Names() {
		route = route.With(SeatName(game.Seat(seat)), name)
	}
	route = route.With("event", data.Event)
	if g.IsStudy() || data.Moves != "" { // or else it is still to be played
		route = route.With("date", data.Date)
	}
	if g.IsStudy() {
		route = data.Result.addTo(route.With("clock", data.PlayedWith.String()))
		route = route.With("before", strings.Join(data.Study.Before, "."))
	} else {
		route = addTable(route.With("played-with", data.PlayedWith.String()), g.Record(), data.Table)
	}
	if g.Record().Help.Has(table.Revealed) {
		route = route.With("assisted", "yes")
	}
	moves := g.tree.String()
	if moves == "" { // whoever opens it starts a game of their own
		return route
	}
	return route.With("uid", cmp.Or(g.ID(), g.origin.id)).With("moves", moves)
}

// Share is Link for an address that leaves the device. A later one will be known to follow it.
func (g *Game) Share(path string) nav.Route {
	g.isEdited = false
	return g.Link(path)
}

// positive returns "" for a number that an address can leave out.
func positive(n int64) string {
	if n <= 0 {
		return ""
	}
	return strconv.FormatInt(n, 10)
}

func (r statedResult) addTo(route nav.Route) nav.Route {
	if r.Result == "" {
		return route
	}
	route = route.With("result", r.Result).With("reason", r.Reason).With("result-at", strconv.Itoa(r.At))
	return route.With("result-position", r.Position).With("result-points", r.Points)
}

// IsLink reports whether an address holds a game of its own.
func IsLink(route nav.Route) bool {
	return route.Get("id") == "" && route.Get("rule")+route.Get("start")+route.Get("moves")+route.Get("packed") != ""
}

// NamesGame reports whether an address holds a game or the ID of one.
func NamesGame(route nav.Route) bool { return route.Get("id") != "" || IsLink(route) }

// Route returns the address at which the screen at path shows this game: by
// its ID once it is stored, and until then as a link. While storage refuses the
// game the address holds it too, so that a reload keeps it, unless it has secrets.
func (g *Game) Route(path string) nav.Route {
	if g.ID() == "" {
		return g.Link(path)
	}
	route := nav.To(path).With("id", g.ID())
	if !g.HasSecrets() {
		route = route.With("unsaved", documents.Unsaved(g.doc))
	}
	return route
}

// FromRoute opens the game that an address names: a stored one, one held in a
// link, or else the current one. The game is nil if there is none. With an
// error there may still be a game: a link's moves up to the fault.
func FromRoute(rules game.Definition, route nav.Route) (*Game, error) {
	if IsLink(route) {
		return fromLink(rules, route)
	}
	if id := route.Get("id"); id != "" {
		documents.Restore(id, route.Get("unsaved"))
		return Open(rules, id)
	}
	return openCurrent(rules)
}

// BrokenLink returns the error of an address that holds no sound game.
func BrokenLink(cause error) error { return diag.New("saved.broken-link", cause) }

func fromLink(rules game.Definition, route nav.Route) (*Game, error) {
	route, err := unpacked(rules, route)
	if err != nil {
		return nil, BrokenLink(err)
	}
	doc := &store.Doc[document]{Data: document{Rule: route.Get("rule"), Start: route.Get("start"), Moves: route.Get("moves")}}
	g, fault := replay(rules, doc, nil)
	if fault != nil {
		fault = BrokenLink(fault)
	}
	if g == nil || g.HasSecrets() && !g.tree.Line()[len(g.tree.Line())-1].Result().Over {
		return nil, cmp.Or[error](fault, diag.New("saved.secret-link"))
	}
	g.plant(g.tree)
	err = g.readFacts(route)
	if err != nil {
		fault = cmp.Or(fault, BrokenLink(err))
	}
	return g, fault
}

// readFacts takes all that a link holds beside the moves. One that does not say who has the seats is
// a study if it has any moves, and otherwise a new game between people.
func (g *Game) readFacts(route nav.Route) error {
	data, p := &g.doc.Data, parameters{route: route}
	data.Name, data.Named, data.Event, data.Date = route.Get("name"), p.number("named"), route.Get("event"), route.Get("date")
	names := make([]string, len(g.Start().Seating().Sides))
	for seat := range names {
		names[seat] = route.Get(SeatName(game.Seat(seat)))
	}
	var help table.Help
	if route.Get("assisted") != "" {
		help = help.With(table.Revealed)
	}
	id, hasMoves := p.id("uid"), route.Get("moves") != ""
	g.origin = origin{id: id, isContent: id == "" && hasMoves}
	if route.Get("levels") == "" && hasMoves {
		data.PlayedWith, data.Result = p.control("clock"), p.statedResult()
		data.Study = &studied{Names: namesOf(names), Help: help, Before: latestEdits(p.list("before"))}
		return p.fault
	}
	data.PlayedWith, data.Table = p.control("played-with"), p.table(names, help)
	if !hasMoves {
		data.Table.Seed, data.Date = rand.Uint32(), today()
	}
	data.Table.Elsewhere = hasMoves
	if here := g.playedHere(); here != nil {
		data.Table = ownTable(here, g)
	}
	return p.fault
}

// playedHere returns the user's own game of which a link holds just the moves, or nil.
func (g *Game) playedHere() *Game {
	if g.origin.id == "" {
		return nil
	}
	here, err := load(g.rules, g.origin.id)
	if err != nil || !here.isOwn() || !here.continues(g) || !g.continues(here) {
		return nil
	}
	return here
}

// ownTable returns the table of the user's own game, with what its link adds. That may be a later take-back.
func ownTable(here, link *Game) played {
	if here.Result().Over || here.Record().Moved >= link.Record().Moved {
		return mergeTables(here, link)
	}
	merged := mergeTables(link, here)
	merged.Elsewhere = false
	return merged
}

// parameters reads those of a link, and keeps the first fault. What cannot be read is left out.
type parameters struct {
	route nav.Route
	fault error
}

func (p *parameters) refuse(name string) {
	p.fault = cmp.Or[error](p.fault, diag.New("saved.bad-parameter", name))
}

func (p *parameters) number(name string) int64 {
	n, err := strconv.ParseUint(cmp.Or(p.route.Get(name), "0"), 10, 48)
	if err != nil {
		p.refuse(name)
		return 0
	}
	return int64(n)
}

func (p *parameters) control(name string) table.TimeControl {
	control, err := table.ParseTimeControl(p.route.Get(name))
	if err != nil {
		p.refuse(name)
	}
	return control
}

func (p *parameters) id(name string) string {
	const longest = 64
	id := p.route.Get(name)
	if len(id) > longest || strings.Trim(id, "abcdefghijklmnopqrstuvwxyz0123456789-~") != "" {
		p.refuse(name)
		return ""
	}
	return id
}

func (p *parameters) statedResult() statedResult {
	get := p.route.Get
	if get("result") == "" {
		return statedResult{}
	}
	return statedResult{Result: get("result"), Reason: get("reason"), Points: get("result-points"), At: int(p.number("result-at")), Position: get("result-position")}
}
