package record

import (
	"cmp"
	"strconv"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// oldPass is a pass on boards too small to have that point.
const oldPass = "tt"

// sgfStones maps the properties that place stones to what they place.
var sgfStones = map[string]gomoku.Stone{
	"B": gomoku.Black, "W": gomoku.White, "AB": gomoku.Black, "AW": gomoku.White, "AE": gomoku.Empty,
}

// value takes in one value of a property, found at an offset.
func (s *sgfScanner) value(name, value string, at int) {
	switch d := s.game; name {
	case "B", "W":
		s.move(sgfStones[name], strings.TrimSpace(value), at)
	case "AB", "AW", "AE":
		s.setUp(sgfStones[name], strings.TrimSpace(value), at)
	case "C", "GC", "N":
		if value != "" {
			s.add(&d.steps, step{kind: stepComment, text: strings.Clone(value)}, at)
		}
	case "LB":
		where, text, _ := strings.Cut(value, ":")
		if label, ok := sgfPoint(stepLabel, where); ok {
			label.text = text
			s.add(&d.steps, label, at)
		}
	case "SZ":
		width, height, _ := strings.Cut(strings.ReplaceAll(value, " ", ""), ":")
		if width != "" {
			d.setSize(width, cmp.Or(height, width), s.locate(at))
		}
	case "GM": // Gomoku is 4, but its programs also write Go's 1, and 5
		if n, err := strconv.Atoi(strings.TrimSpace(value)); err == nil && n != 1 && n != 4 && n != 5 {
			d.info.Err = s.locate(at).mark(diag.New("record.other-game", n))
		}
	case "PL":
		if stone, ok := sgfStones[strings.ToUpper(value)]; ok && len(value) == 1 && !s.begun {
			d.turn, d.hasTurn = stone.Side(), true
		}
	default:
		d.setInfo(name, value)
	}
}

// sgfPoint reads two letters into a step of the given kind.
func sgfPoint(kind stepKind, value string) (step, bool) {
	if len(value) != 2 || nameLength(value) != 2 {
		return step{}, false
	}
	value = strings.ToLower(value) // capitals would be off every board
	return step{kind: kind, x: int16(value[0] - 'a'), y: int16(value[1] - 'a'), text: value}, true
}

func (s *sgfScanner) move(stone gomoku.Stone, value string, at int) {
	move, ok := sgfPoint(stepMove, value)
	if value == "" || strings.EqualFold(value, gomoku.Pass) {
		move, ok = step{kind: stepPass}, true
	}
	if !ok {
		s.fault(s.game, "record.not-a-move", at)
		return
	}
	move.stone = stone
	s.add(&s.game.steps, move, at)

	// A node's comment and labels may be written before its move.
	node := s.game.steps[s.nodeStart:]
	if last := len(node) - 1; last > 0 && !node[0].isMove() {
		move = node[last]
		copy(node[1:], node)
		node[0] = move
	}
}

// setUp reads a point, or a rectangle such as "aa:cc".
func (s *sgfScanner) setUp(stone gomoku.Stone, value string, at int) {
	first, last, _ := strings.Cut(value, ":")
	from, fromOK := sgfPoint(stepSetUp, first)
	to, toOK := sgfPoint(stepSetUp, cmp.Or(last, first))
	switch {
	case value == "":
	case !fromOK || !toOK:
		s.fault(s.game, "game.no-such-point", at)
	case s.begun:
		s.fault(s.game, "record.late-set-up", at)
	default:
		for x := min(from.x, to.x); x <= max(from.x, to.x); x++ {
			for y := min(from.y, to.y); y <= max(from.y, to.y); y++ {
				s.add(&s.game.setUp, step{kind: stepSetUp, stone: stone, x: x, y: y, text: value}, at)
			}
		}
	}
}

// numberedRules holds the rules by their numbers in the Gomocup protocol.
var numberedRules = map[string]gomoku.Rule{"0": gomoku.Freestyle, "1": gomoku.Standard, "4": gomoku.Renju}

// An infoField is a property that holds one line of text about the game.
type infoField struct {
	name string
	text *string
}

func (r *Record) infoFields() []infoField {
	return []infoField{{"GN", &r.Title}, {"EV", &r.Event}, {"DT", &r.Date}, {"PB", &r.Black}, {"PW", &r.White}}
}

// setInfo takes in a property about the game as a whole. It ignores unknown ones.
func (d *draft) setInfo(name, value string) {
	switch name {
	case "RU":
		if rule, ok := numberedRules[strings.TrimSpace(value)]; ok {
			d.rule, d.hasRule = rule, true
		}
		d.setRule(value)
	case "RE":
		d.info.Result = sgfResult(strings.ToUpper(strings.TrimSpace(value)))
	}
	for _, field := range d.info.infoFields() {
		if field.name == name {
			*field.text = strings.Clone(oneLine(value))
		}
	}
}

func oneLine(s string) string { return strings.Join(strings.Fields(s), " ") }

// sgfResult reads a result in capitals, such as "B+R", "W+1", "0" or "黑胜".
func sgfResult(value string) game.Result {
	result := game.Result{Over: true, Reason: "result.recorded"}
	winner, how, _ := strings.Cut(value, "+")
	switch winner {
	case "B", "1-0", "1:0", "黑胜", "黑中盘胜":
	case "W", "0-1", "0:1", "白胜", "白中盘胜":
		result.Winner = game.Second
	case "0", "D", "DRAW", "JIGO", "和", "和棋":
		result.Drawn, how = true, ""
	default:
		return game.Result{}
	}
	switch how {
	case "R", "RESIGN":
		result.Reason = "result.resigned"
	case "T", "TIME":
		result.Reason = "result.time"
	}
	return result
}
