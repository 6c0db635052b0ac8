package match

import (
	"slices"

	"sanqi/app/internal/store"
	"sanqi/rules/game"
)

// saved is the stored form of a game; docs/reference/saving.md specifies it.
type saved struct {
	Game  string `json:"game"`
	Rule  string `json:"rule,omitempty"`
	Start string `json:"start"`
	Moves string `json:"moves"`          // as game.Tree writes them
	Book  string `json:"book,omitempty"` // the ID of the book to which Moves are the changes

	Name  string   `json:"name,omitempty"`
	Names []string `json:"players,omitempty"` // by seat

	// Level and Computer describe one computer at a table of two, and Levels any other.
	Level    int   `json:"level,omitempty"`
	Computer uint8 `json:"computer,omitempty"`
	Levels   []int `json:"levels,omitempty"` // by seat; 0 for a person

	Seed   uint32            `json:"seed,omitempty"`   // varies the computer's play from game to game
	Record bool              `json:"record,omitempty"` // it came from elsewhere, so its main line stays as it is
	Extra  map[string]string `json:"extra,omitempty"`  // a record's facts, and the seats' notes

	Assisted  bool `json:"assisted,omitempty"`   // a move that revealed something has been taken back
	TakenBack int  `json:"taken-back,omitempty"` // how many of the main line's last moves no longer stand

	Times [][]int64 `json:"times,omitempty"` // each seat's milliseconds, after each move of the main line
	Help  []string  `json:"help,omitempty"`  // the kinds of help that a person has had against a computer
}

// documents is the kind that holds a game, and the place for its migrations.
var documents = store.Kind[saved]{Name: "game"}.WithBriefs(keepPlayedLine)

func (s *saved) parse(start game.State, book *game.Book) (*game.Tree, error) {
	if s.Book == "" && book == nil {
		return game.ParseTree(start, s.Moves)
	}
	return game.ParseChanges(start, book, s.Moves)
}

func (s *saved) players(seats int) []Player {
	players := make([]Player, seats)
	for seat, level := range s.Levels[:min(seats, len(s.Levels))] {
		players[seat] = playerAt(level)
	}
	if s.Level > 0 {
		players[min(int(s.Computer), seats-1)] = playerAt(s.Level)
	}
	return players
}

func (s *saved) setPlayers(players []Player) {
	s.Level, s.Computer, s.Levels = 0, 0, nil
	switch people := People(players); {
	case len(people) == len(players):
	case len(people) == 1 && len(players) == 2:
		s.Computer = uint8(1 - people[0])
		s.Level = players[s.Computer].Level
	default:
		for _, p := range players {
			s.Levels = append(s.Levels, p.Level)
		}
	}
}

func (s *saved) setNames(names []string) {
	if s.Names = nil; slices.ContainsFunc(names, func(name string) bool { return name != "" }) {
		s.Names = slices.Clone(names)
	}
}

// setExtra stores a text under a key, or for "" removes the key.
func (s *saved) setExtra(key, text string) {
	if s.Extra == nil {
		s.Extra = map[string]string{}
	}
	if s.Extra[key] = text; text == "" {
		delete(s.Extra, key)
	}
}
