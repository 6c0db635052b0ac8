// Package records moves Gomoku games between sessions and record files, and
// holds the dialogs for that.
package records

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/look"
	"sanqi/app/internal/session"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/record"
)

// winners names the results that a file may state, as a session stores them.
var winners = []string{game.First: "first", game.Second: "second", "draw"}

// toSession keeps in Extra what a file says and a game has no field for.
func toSession(r record.Record) (*session.Session, error) {
	start := r.Tree.Root().State().(gomoku.State)
	extra := map[string]string{}
	keep := func(key, value string) {
		if value != "" {
			extra[key] = value
		}
	}
	keep("event", r.Event)
	keep("date", r.Date)
	if r.Result.Over && !r.Tree.MainEnd().Result().Over {
		keep("result", winners[r.Result.Winner])
		if r.Result.Drawn {
			keep("result", "draw")
		}
		keep("reason", r.Result.Reason)
		keep("result-at", strconv.Itoa(r.Tree.MainEnd().Ply()))
	}
	return session.New(session.Saved{
		Setup: session.GomokuSetup(start.Board(), start.Turn(), start.Rule()), Moves: r.Tree.String(),
		Name: r.Title, Players: [2]string{r.Black, r.White}, Record: true, Extra: extra,
	})
}

func fromSession(s *session.Session) record.Record {
	return record.Record{
		Tree: s.Tree, Black: s.Players[game.First], White: s.Players[game.Second],
		Title: s.Name, Event: s.Extra["event"], Date: s.Extra["date"], Result: Stated(s),
	}
}

// Stated returns the result that the game's file gave, unless its main line
// has changed since.
func Stated(s *session.Session) game.Result {
	i := slices.Index(winners, s.Extra["result"])
	if i < 0 || s.Extra["result-at"] != strconv.Itoa(s.Tree.MainEnd().Ply()) {
		return game.Result{}
	}
	return game.Result{Over: true, Drawn: winners[i] == "draw", Winner: game.Side(i % 2), Reason: s.Extra["reason"]}
}

// Outcome tells the result that a game's file gave, while the last move of the
// record is on the board and does not show it. Otherwise it returns "".
func Outcome(l i18n.Lang, s *session.Session) string {
	if result := Stated(s); result.Over && s.Node() == s.Tree.MainEnd() {
		return l.T("records.stated", look.Outcome(l, s.Node().State(), result))
	}
	return ""
}

// describe names one game of a file.
func describe(l i18n.Lang, r record.Record, number int) string {
	name := r.Title
	if r.Black+r.White != "" {
		name = l.T("games.versus", cmp.Or(r.Black, "?"), cmp.Or(r.White, "?"))
	}
	return cmp.Or(name, l.T("records.game", number))
}

// SizeSelect chooses the size of a board, after any other options.
func SizeSelect(l i18n.Lang, name string, size int, choose func(int), options ...ui.Option) app.UI {
	for n := gomoku.MinSize; n <= gomoku.MaxSize; n++ {
		options = append(options, ui.Option{Value: strconv.Itoa(n), Label: strconv.Itoa(n) + " × " + strconv.Itoa(n)})
	}
	return &ui.Select{Name: name, Label: l.T("records.size"), Options: options, Value: strconv.Itoa(size), OnChange: func(_ app.Context, value string) {
		size, _ := strconv.Atoi(value)
		choose(size)
	}}
}
