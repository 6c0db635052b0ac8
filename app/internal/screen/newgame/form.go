package newgame

import (
	"cmp"
	"encoding/json"
	"slices"

	"sanqi/app/internal/page"
	"sanqi/app/internal/remote"
	"sanqi/app/internal/store"
	"sanqi/rules/game"
	"sanqi/rules/rating"
	"sanqi/rules/table"
)

// gentlest is the level that a newcomer faces.
const gentlest = 1

// Choices are what the sheet asks in every game.
type Choices struct {
	People bool      `json:"people,omitempty"` // have every seat
	Level  int       `json:"level,omitempty"`  // the computers', from 1; it is kept while People play
	Seat   game.Seat `json:"seat,omitempty"`   // the user's, against computers
	// Even says that the user has chosen no other Level than the suggested one, so it follows their rating.
	Even bool `json:"even,omitempty"`
	// Seats takes the place of Seat at a table of more than two. It has a "p" for each
	// seat of a person, and a "c" for each of a computer.
	Seats string `json:"seats,omitempty"`
	// Partner is the level of a computer on the people's side, or 0 if that has the Level too.
	Partner int   `json:"partner,omitempty"`
	Clock   Clock `json:"clock"`
	// Names are as they were typed, by seat. They are used only if several people play.
	Names []string `json:"names,omitempty"`
}

// fit brings choices that were stored within what a game offers.
func (c *Choices) fit(g *page.Game) {
	c.Level, c.Seat = max(min(c.Level, len(g.Computer.Levels)), gentlest), max(c.Seat, 0)
	c.Partner = max(min(c.Partner, len(g.Computer.Levels)), 0)
	c.Clock.fit()
}

// follow takes the players of a game, and their sides.
func (c *Choices) follow(players table.Players, sides []game.Side) {
	c.People = !players.HasComputer()
	if len(players.People()) > 1 {
		c.Names = players.Names()
	}
	if c.People {
		return
	}
	c.Level = players.Level(sides)
	if partner := players.PartnerLevel(sides); partner > 0 && partner != cmp.Or(c.Partner, c.Level) {
		c.Partner = partner
	}
	if people := players.People(); len(people) > 0 {
		c.Seat = people[0]
	}
	c.setSeats(players)
}

// players returns those of a game whose seats have some sides.
func (c *Choices) players(sides []game.Side) table.Players {
	players := c.seated(len(sides)).WithPartnerLevel(sides, c.Partner)
	if people := players.People(); len(people) > 1 {
		for _, seat := range people {
			players[seat].Name = remote.CleanName(c.name(seat))
		}
	}
	return players
}

func (c *Choices) name(seat game.Seat) string {
	if int(seat) < len(c.Names) {
		return c.Names[seat]
	}
	return ""
}

func (c *Choices) setName(seat game.Seat, name string) {
	for len(c.Names) <= int(seat) {
		c.Names = append(c.Names, "")
	}
	c.Names[seat] = name
}

// seated returns the players, with every computer at the Level.
func (c *Choices) seated(seats int) table.Players {
	if c.People {
		return make(table.Players, seats)
	}
	if len(c.Seats) != seats {
		return table.Against(c.Level, seats, min(c.Seat, game.Seat(seats-1)))
	}
	var people []game.Seat
	for seat, kind := range []byte(c.Seats) {
		if kind == 'p' {
			people = append(people, game.Seat(seat))
		}
	}
	return table.Against(c.Level, seats, people...)
}

func (c *Choices) setSeats(players table.Players) {
	c.Seats = ""
	if len(players) > 2 {
		for _, p := range players {
			c.Seats += map[bool]string{false: "p", true: "c"}[p.IsComputer()]
		}
	}
}

// toggle gives a person's seat to a computer, or a computer's to a person.
func (c *Choices) toggle(seat game.Seat, seats int) {
	players := c.seated(seats)
	if players[seat].IsComputer() {
		players[seat].Level = 0
	} else {
		players[seat].Level = c.Level
	}
	c.setSeats(players)
}

// rotate moves every player to the next seat.
func (c *Choices) rotate(seats int) {
	c.Seat = (c.Seat + 1) % game.Seat(seats)
	if len(c.Seats) == seats {
		c.Seats = c.Seats[seats-1:] + c.Seats[:seats-1]
	}
	if len(c.Names) == seats {
		c.Names = slices.Concat(c.Names[seats-1:], c.Names[:seats-1])
	}
}

// remembered is the stored form of the choices with which a game was last started.
type remembered struct {
	Choices
	Options string `json:"draft,omitempty"` // the Choices of the page.Options
}

func memory(g *page.Game) store.Setting { return store.Setting("last-choices." + g.Rules.Name) }

// recall returns the last choices, or else a newcomer's.
func recall(g *page.Game) (last remembered, found bool) {
	found = json.Unmarshal([]byte(memory(g).Get()), &last) == nil
	if !found {
		last = remembered{Choices: Choices{Even: true}}
	}
	last.fit(g)
	return last, found
}

func (r remembered) keep(g *page.Game) {
	text, _ := json.Marshal(r) // it holds only what JSON can
	memory(g).Set(string(text))
}

// A Form holds all the choices for a new game.
type Form struct {
	Choices
	Part    page.SheetPart
	Problem error
	// Standing is the user's at this game. It is zero until the saved games have been counted.
	Standing rating.Standing

	Preparation *Preparation // set between the sheet and the first move

	game     *page.Game
	position string // the set-up position from which the part began, or ""
}

// newForm returns a form with the last choices.
func newForm(g *page.Game, position string) (*Form, error) {
	part, err := g.NewSheetPart(nil, position)
	if err != nil {
		return nil, err
	}
	last, found := recall(g)
	part.Recall(last.Options)
	if !found && position != "" { // who sets up a board has come to study it
		last.People = g.Computer.FirstLevel == 0
	}
	return &Form{Choices: last.Choices, Part: part, game: g, position: position}, nil
}

// remember keeps the choices for the next form.
func (f *Form) remember() {
	last, _ := recall(f.game)
	last.Choices, last.Options = f.Choices, cmp.Or(f.Part.Choices(), last.Options)
	last.keep(f.game)
}

// plan returns the start that the form describes, as every seat sees it, and its players.
func (f *Form) plan() (game.Position, table.Players, error) {
	start, err := f.Part.Start()
	if err != nil {
		return game.Position{}, nil, err
	}
	at := f.game.Rules.History(game.NewTree(start), game.Nobody).Start()
	return at, f.players(at.Seating().Sides), nil
}

// partnerLevel returns the Partner if the sheet asks for one, and otherwise 0.
func (f *Form) partnerLevel() int {
	start, players, err := f.plan()
	if err != nil || players.Partners(start.Seating().Sides) == nil {
		return 0
	}
	return f.Partner
}

// newTable returns the table that the form describes, which waits for any set-ups.
func (f *Form) newTable() (*table.Table, error) {
	start, err := f.Part.Start()
	if err != nil {
		return nil, err
	}
	control, err := f.Clock.control()
	if err != nil {
		return nil, err
	}
	tree := game.NewTree(start)
	if f.Part.FirstMoves != nil {
		for _, move := range f.Part.FirstMoves() {
			if err := tree.Play(move); err != nil {
				return nil, err
			}
		}
	}
	record := table.Record{Players: f.players(f.game.Rules.Seating(start).Sides), Clocks: table.Clocks{Control: control}}
	for seat := range f.setUps() {
		record.SettingUp = append(record.SettingUp, game.Seat(seat))
	}
	return table.New(f.game.Rules, tree, record), nil
}

func (f *Form) setUps() []string {
	if f.Part.Preparer == nil {
		return nil
	}
	return f.Part.Preparer.SetUps()
}
