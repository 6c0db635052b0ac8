package record

import (
	"slices"
	"strings"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// This file holds SGF's game information. A file's own words for the rule and the
// result stay among the properties, and are written for as long as they are true.

var infoNames = strings.Fields("AN BR BT CP DT EV GC GN HA KM ON OT PB PC PW RE RO RU SO TM US WR WT")

func isInfo(p game.Property) bool { return slices.Contains(infoNames, p.Name) }

// An infoField is a property that holds one line of text about the game.
type infoField struct {
	name string
	text *string
}

func (r *Record) infoFields() []infoField {
	return []infoField{{"GN", &r.Title}, {"EV", &r.Event}, {"DT", &r.Date}, {"PB", &r.Black}, {"PW", &r.White}}
}

func named(name string) func(game.Property) bool {
	return func(p game.Property) bool { return p.Name == name }
}

func holds(n *game.Node, name string) bool { return slices.ContainsFunc(n.Properties, named(name)) }

// infoText returns a property as one line of text.
func infoText(p game.Property) string { return oneLine(unescape(strings.Join(p.Values, " "))) }

func oneLine(s string) string { return strings.Join(strings.Fields(s), " ") }

// takeInfo gathers at the root the information that comes before the first fork,
// and so is about every line. What a variation has is about that alone, and stays.
func (r *Record) takeInfo() {
	root := r.Tree.Root()
	for n := root; len(n.Children()) == 1; {
		n = n.Children()[0]
		for _, p := range n.Properties {
			if isInfo(p) {
				root.Properties = append(root.Properties, p)
			}
		}
		n.Properties = slices.DeleteFunc(n.Properties, isInfo)
	}
	for _, field := range r.infoFields() {
		for _, p := range root.Properties {
			if p.Name == field.name && *field.text == "" {
				*field.text = infoText(p)
			}
		}
		root.Properties = slices.DeleteFunc(root.Properties, func(p game.Property) bool {
			return p.Name == field.name && (infoText(p) == *field.text || infoText(p) == "")
		})
	}
	root.Properties = slices.DeleteFunc(root.Properties, func(p game.Property) bool { return p.Name == "RE" && infoText(p) == "" })
}

// statedResult returns the first result that is given on the main line.
func (r *Record) statedResult() game.Result {
	for _, n := range r.Tree.MainLine() {
		if i := slices.IndexFunc(n.Properties, named("RE")); i >= 0 {
			return sgfResult(n.Properties[i])
		}
	}
	return game.Result{}
}

// bindInfo ties each result to the end of its line, and lets go of a rule and a
// result that would be written in the same words anyway.
func (r *Record) bindInfo() {
	root := r.Tree.Root()
	drop := func(name, usual string) {
		i := slices.IndexFunc(root.Properties, named(name))
		if i >= 0 && infoText(root.Properties[i]) == usual && len(r.properties(name)) == 1 {
			root.Properties = slices.DeleteFunc(root.Properties, named(name))
		}
	}
	drop("RU", r.ruleWords())
	drop("RE", resultText(r.Result))
	isScored := false // the line has given a result
	for n := range r.nodes() {
		isScored = isScored || holds(n, "RE")
		if isScored && n.IsLeaf() {
			n.LastChange().Final, isScored = true, false
		}
	}
}

// properties returns those of a name among the nodes, in the order of a file.
func (r *Record) properties(name string) (found []game.Property) {
	for n := range r.nodes() {
		for _, p := range n.Properties {
			if p.Name == name {
				found = append(found, p)
			}
		}
	}
	return found
}

// openingTitles holds the opening rules as other programs name them.
var openingTitles = map[gomoku.Opening]string{
	gomoku.Pro: "Pro", gomoku.LongPro: "Long Pro", gomoku.Swap: "Swap", gomoku.Swap2: "Swap2",
	gomoku.RIF: "RIF", gomoku.Yamaguchi: "Yamaguchi", gomoku.Soosyrv8: "Soosyrv-8", gomoku.Taraguchi10: "Taraguchi-10",
}

// ruleWords returns the usual value of RU, such as "Renju", "Soosyrv-8" or "Standard Swap2".
func (r *Record) ruleWords() string {
	rule, opening := r.start().Rule(), openingTitles[r.start().Opening()]
	if named, ok := namedRule(opening); ok && named == rule {
		return opening
	}
	return strings.TrimSpace(ruleTitle(rule) + " " + opening)
}

// keepsRule reports whether the file's words for the rule still lead to the rule
// of the game.
func (r *Record) keepsRule() bool {
	start, stated := r.start(), r.properties("RU")
	for _, p := range stated {
		if rule, ok := sgfRule(infoText(p)); ok {
			return rule == start.Rule()
		}
	}
	if stated != nil && start.Rule() == gomoku.Standard && r.Tree.Book() == nil { // as Read takes it, if freestyle cannot open it
		free, err := gomoku.NewState(start.Board(), start.Turn(), gomoku.Freestyle)
		if err == nil {
			_, err = game.ParseTree(free, r.Tree.String())
		}
		return err != nil
	}
	return stated != nil && start.Rule() == gomoku.Freestyle
}

// keepsResult reports whether the result that a node gives still stands: the line that goes on from there to
// some end ends where it did, and at the root the record has not been given another.
func (r *Record) keepsResult(n, end *game.Node) bool {
	if !holds(n, "RE") || !end.LastChange().Final {
		return false
	}
	if _, foul := r.foul(); n.Parent() != nil || foul || end.Result().Over {
		return true
	}
	stated := r.statedResult()
	return stated.Over == r.Result.Over && stated.Drawn == r.Result.Drawn && stated.Winner == r.Result.Winner
}

// draws holds the results that are draws, in capitals and without spaces. They may also
// follow a colour and a plus sign, as the ORC Game Center writes them.
var draws = strings.Fields(`D DRAW DRAWN DRAWGAME AGREEDDRAW JIGO TIE = 1/2 1/2-1/2 1/2:1/2 ½ ½-½ ½:½ 0.5-0.5 0.5:0.5 0,5-0,5 0,5:0,5
	和 和棋 和局 平 平局 平手 满局 滿局 満局 引分 引き分け 持碁 НИЧЬЯ REMIS`)

func isDraw(text string) bool {
	text = strings.ToUpper(strings.Map(narrow, text))
	first, how, _ := strings.Cut(text, "+")
	isSaid := func(words string) bool {
		return slices.Contains(draws, strings.ReplaceAll(words, " ", "")) || strings.HasPrefix(words, "DRAW ")
	}
	return strings.TrimSpace(first) == "0" || isSaid(first) || isSaid(strings.TrimSpace(how))
}

// sgfResult reads a result such as "B+R", "W+1", "0" or "黑胜".
func sgfResult(p game.Property) game.Result {
	result := game.Result{Over: true, Reason: "result.recorded"}
	if isDraw(infoText(p)) {
		result.Drawn = true
		return result
	}
	winner, how, _ := strings.Cut(strings.ToUpper(strings.ReplaceAll(infoText(p), " ", "")), "+")
	switch winner {
	case "B", "1-0", "1:0", "黑胜", "黑勝", "黑方胜", "黑方勝", "黑中盘胜", "黑中盤勝":
	case "W", "0-1", "0:1", "白胜", "白勝", "白方胜", "白方勝", "白中盘胜", "白中盤勝":
		result.Winner = game.Second
	default:
		return game.Result{}
	}
	switch how {
	case "R", "RESIGN":
		result.Reason = "result.resigned"
	case "T", "TIME", "TIMEUP", "TIMEOUT":
		result.Reason = "result.time"
	}
	return result
}

var sgfEndings = map[string]string{"result.resigned": "R", "result.time": "T", "result.foul": "F"}

// resultText returns the usual words for a result, or "" for a game that goes on.
func resultText(result game.Result) string {
	switch {
	case result.Drawn:
		return "0"
	case result.Over:
		return sgfColours[result.Winner] + "+" + sgfEndings[result.Reason]
	}
	return ""
}
