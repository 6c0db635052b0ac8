package coach

import (
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// Under any tournament rule of Renju, three stones form one of the named openings, and
// the choice of colours or of a fifth move weighs on two more.
const namedStones, tournamentStones = 3, 5

// Excuses returns, for each of the first moves of a game that a review must not judge,
// the reason why not. It is given the position in which each move was made. Neither
// list holds a game.Choice.
func Excuses(before []game.State, moves []string) (excuses []Reason) {
	for i, s := range before {
		state, ok := s.(gomoku.State)
		if !ok {
			return nil
		}
		code := excuseByRule(state.Steps())
		if code == "" {
			code = excuseByName(before[0].(gomoku.State), moves, i)
		}
		if code == "" {
			break
		}
		excuses = append(excuses, about(code))
	}
	return excuses
}

// excuseByRule excuses a stone that was not simply its owner's bid for the best position.
func excuseByRule(steps []gomoku.Step) string {
	var isChoosing, isOffering, isZoned bool // later on
	for _, later := range steps[min(1, len(steps)):] {
		isChoosing, isOffering, isZoned = isChoosing || later.Kind == gomoku.Choose, isOffering || later.Kind == gomoku.Offer, isZoned || isZone(later)
	}
	switch {
	case len(steps) == 0:
		return ""
	case steps[0].Within == 1:
		return "excuse.centre"
	case steps[0].Kind == gomoku.Keep:
		return "excuse.kept"
	case isChoosing:
		return "excuse.balance"
	case isOffering:
		return "excuse.offers"
	case isZoned:
		return "excuse.zone"
	}
	return ""
}

// excuseByName excuses the move at index i of a Renju game that begins with a named
// opening. A record that gives no opening rule may have been played under any.
func excuseByName(start gomoku.State, moves []string, i int) string {
	b := start.Board()
	_, isNamed := gomoku.NameOpening(moves, b.Size())
	switch {
	case !isNamed || start.Rule() != gomoku.Renju || start.Turn() != game.First || b != gomoku.NewBoard(b.Size()):
		return ""
	case i < namedStones:
		return "excuse.named"
	case i < tournamentStones && start.Opening() == gomoku.FreeOpening:
		return "excuse.unknown-rule"
	}
	return ""
}

func isZone(s gomoku.Step) bool { return s.Within > 0 || s.Outside > 0 }

// Free returns a position without any opening rule.
func Free(s game.State) game.State {
	if state, ok := s.(gomoku.State); ok {
		return state.Free()
	}
	return s
}

// Confined reports whether an opening rule keeps the next move to a part of the board.
func Confined(s game.State) bool {
	state, ok := s.(gomoku.State)
	return ok && len(state.Steps()) > 0 && isZone(state.Steps()[0])
}
