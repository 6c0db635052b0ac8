package records

import (
	"slices"
	"strconv"
	"strings"

	"sanqi/rules/game"
	"sanqi/rules/gomoku/record"
	"sanqi/rules/table"
)

// SGF gives the seconds that each player starts with as TM, and an increment in
// the free text of OT, as in TM[300]OT[3 fischer].
const fischer = " fischer"

// readClock returns the zero TimeControl for any that a table cannot have, such as byo-yomi.
func readClock(root *game.Node) table.TimeControl {
	seconds, _ := strconv.ParseFloat(valueOf(root, "TM"), 64) // no number is no time
	increment, isIncrement := strings.CutSuffix(strings.ToLower(valueOf(root, "OT")), fischer)
	if increment != "" && !isIncrement {
		return table.TimeControl{}
	}
	control, _ := table.NewTimeControl(strconv.FormatFloat(seconds/60, 'f', 3, 64), increment)
	return control
}

// writeClock leaves a file's own words as they are.
func writeClock(root *game.Node, control table.TimeControl) {
	add := func(name, value string) {
		root.Properties = append(root.Properties, game.Property{Name: name, Values: []string{value}})
	}
	if control.IsZero() || valueOf(root, "TM") != "" {
		return
	}
	add("TM", strconv.Itoa(int(control.Base.Seconds())))
	if control.Increment > 0 {
		add("OT", strconv.Itoa(int(control.Increment.Seconds()))+fischer)
	}
}

// declareOutOfTime ends the main line of a game that was lost on time as a table
// does. A result in the file's own words, or after a last note, stays only stated.
func declareOutOfTime(r record.Record) {
	tree, end := r.Tree, r.Tree.MainEnd()
	if r.Result.Reason != "result.time" || r.Err != nil || end.LastChange().Final || end.Move() == game.NoMove && !end.IsBlank() {
		return
	}
	tree.Goto(end)
	if end.IsBlank() {
		tree.Delete(end)
	}
	if tree.Play(game.OutOfTime(r.Result.Winner.Other())) == nil {
		tree.Promote(tree.Current())
	}
}

func valueOf(n *game.Node, name string) string {
	if i := slices.IndexFunc(n.Properties, func(p game.Property) bool { return p.Name == name }); i >= 0 {
		return strings.TrimSpace(strings.Join(n.Properties[i].Values, " "))
	}
	return ""
}
