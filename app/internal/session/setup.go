package session

import (
	"strconv"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/junqi"
	"sanqi/rules/tomek"
)

// A Setup is all that it takes to rebuild the start of a game.
type Setup struct {
	Game  string `json:"game"`           // "tomek", "gomoku" or "junqi"
	Rule  string `json:"rule,omitempty"` // in the game's own words, such as "renju"
	Start string `json:"start"`          // a position, or the size of an empty Gomoku board
}

// State returns the position in which the game starts.
func (s Setup) State() (game.State, error) {
	switch s.Game {
	case "tomek":
		return tomekStart(s.Start)
	case "gomoku":
		return gomokuStart(s.Rule, s.Start)
	case "junqi":
		return junqi.ParseStart(s.Rule, s.Start)
	}
	return nil, diag.New("session.unknown-game", s.Game)
}

// TomekSetup returns the Setup of a Tomek game. The side to move follows the
// position only where the counts would give the other.
func TomekSetup(b tomek.Board, turn game.Side) Setup {
	s := Setup{Game: "tomek", Start: b.String()}
	if turn != b.Turn() {
		s.Start += " " + tomek.MarkOf(turn).String()
	}
	return s
}

func tomekStart(start string) (game.State, error) {
	if start == "" {
		return tomek.State{}, nil
	}
	b, turn, err := tomek.ParsePosition(start)
	if err != nil {
		return nil, err
	}
	return tomek.NewState(b, turn)
}

// GomokuSetup returns the Setup of a Gomoku game.
func GomokuSetup(b gomoku.Board, turn game.Side, rule gomoku.Rule) Setup {
	s := Setup{Game: "gomoku", Rule: rule.String(), Start: strconv.Itoa(b.Size())}
	if b != gomoku.NewBoard(b.Size()) || turn != game.First {
		s.Start = b.String() + " " + gomoku.StoneOf(turn).String()
	}
	return s
}

// UsualSize returns the size of board on which a rule is usually played.
func UsualSize(rule gomoku.Rule) int {
	if rule == gomoku.Renju {
		return 15
	}
	return 19
}

func gomokuStart(ruleName, start string) (game.State, error) {
	rule, ok := gomoku.ParseRule(ruleName)
	if !ok && ruleName != "" {
		return nil, diag.New("gomoku.unknown-rule", ruleName)
	}
	size, err := strconv.Atoi(start)
	switch {
	case start == "":
		size = UsualSize(rule)
	case err != nil:
		b, turn, err := gomoku.ParsePosition(start)
		if err != nil {
			return nil, err
		}
		return gomoku.NewState(b, turn, rule)
	case size < gomoku.MinSize || size > gomoku.MaxSize:
		return nil, diag.New("gomoku.size", size, gomoku.MinSize, gomoku.MaxSize)
	}
	return gomoku.NewState(gomoku.NewBoard(size), game.First, rule)
}
