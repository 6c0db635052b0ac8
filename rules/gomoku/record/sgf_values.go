package record

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"sanqi/rules/diag"
	"sanqi/rules/gomoku"
)

// oldPass is a pass on boards too small to have that point.
const oldPass = "tt"

// SGF has no words for what is decided under an opening rule, so these are Sanqi's own.
const (
	openingProperty = "OPENING" // at the root: the name of the rule
	choiceProperty  = "CHOICE"  // in a node of its own: the rest of a game.Choice
)

// moveCharacter drops, for strings.Map, what no move holds.
func moveCharacter(r rune) rune {
	r = unicode.ToLower(r)
	if isDigit(r) || r >= 'a' && r <= 'z' {
		return r
	}
	return -1
}

// sgfStones maps the properties that place stones to what they place.
var sgfStones = map[string]gomoku.Stone{
	"B": gomoku.Black, "W": gomoku.White, "AB": gomoku.Black, "AW": gomoku.White, "AE": gomoku.Empty,
}

// value takes in one value of a property, as it is written at an offset.
func (s *sgfScanner) value(name, raw string, at int) {
	d := s.game
	word := func() string { return strings.TrimSpace(unescape(raw)) }
	switch name {
	case "B":
		s.move(gomoku.Black, word(), at)
	case "W":
		s.move(gomoku.White, word(), at)
	case "AB", "AW", "AE":
		s.setUp(sgfStones[name], word(), at)
	case "PL":
		s.turn(sgfTurns[strings.ToUpper(word())], at)
	case "C":
		if text := unescape(raw); text != "" {
			s.add(&d.steps, step{kind: stepComment, text: text}, at)
		}
	case "LB":
		where, text, _ := strings.Cut(unescape(raw), ":")
		if label, ok := sgfPoint(stepLabel, where); ok {
			label.text = text
			s.add(&d.steps, label, at)
		} else if raw != "" {
			d.info.warn(s.locate(at).mark(diag.New("record.label-off-board", quote(raw))))
		}
	case "SZ":
		width, height, _ := strings.Cut(strings.ReplaceAll(word(), " ", ""), ":")
		if width != "" {
			d.setSize(width, cmp.Or(height, width), s.locate(at))
		}
	case "GM": // Gomoku is 4, but its programs also write Go's 1, and 5
		if n, err := strconv.Atoi(word()); err == nil && n != 1 && n != 4 && n != 5 {
			d.info.Err = s.locate(at).mark(diag.New("record.other-game", n))
		}
	case openingProperty:
		if opening, ok := gomoku.ParseOpening(word()); ok && !s.begun {
			d.openingRule = opening
		} else {
			s.keep(name, raw, at)
		}
	case choiceProperty:
		if d.openingRule != gomoku.FreeOpening {
			s.add(&d.steps, step{kind: stepChoice, text: strings.Map(moveCharacter, word())}, at)
		} else {
			s.keep(name, raw, at)
		}
	case "FF", "CA", "AP": // these describe the file, and Write makes another
	default:
		s.keep(name, raw, at)
	}
}

// keep takes in a value of a property that is only carried along.
func (s *sgfScanner) keep(name, raw string, at int) {
	d := s.game
	switch name {
	case "RU":
		d.setRule(statedRule{oneLine(unescape(raw)), s.locate(at)})
	case "GN":
		s.titleRule = statedRule{ruleInTitle(oneLine(unescape(raw))), s.locate(at)}
	case "RE":
		if strings.Contains(raw, "+") && isDraw(raw) { // which other programs would take for a win
			raw = "0"
		}
	}
	if s.text[at] != '[' { // the first value starts at the name
		s.add(&d.steps, step{kind: stepProperty, text: name}, at)
	}
	s.add(&d.steps, step{kind: stepValue, text: raw}, at)
}

// sgfPoint reads two letters into a step of the given kind.
func sgfPoint(kind stepKind, value string) (step, bool) {
	if len(value) != 2 || nameLength(value) != 2 {
		return step{}, false
	}
	value = strings.ToLower(value) // capitals would be off every board
	return step{kind: kind, x: int16(value[0] - 'a'), y: int16(value[1] - 'a'), text: value}, true
}

// sgfPoints reads a point, or a rectangle such as "aa:cc".
func sgfPoints(value string) (points []step, ok bool) {
	first, last, _ := strings.Cut(value, ":")
	from, fromOK := sgfPoint(stepStone, first)
	to, toOK := sgfPoint(stepStone, cmp.Or(last, first))
	if !fromOK || !toOK {
		return nil, value == ""
	}
	for x := min(from.x, to.x); x <= max(from.x, to.x); x++ {
		for y := min(from.y, to.y); y <= max(from.y, to.y); y++ {
			points = append(points, step{kind: stepStone, x: x, y: y, text: value})
		}
	}
	return points, true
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
}

func (s *sgfScanner) setUp(stone gomoku.Stone, value string, at int) {
	points, ok := sgfPoints(value)
	if !ok {
		s.fault(s.game, "game.no-such-point", at)
	}
	list := &s.game.setUp
	if s.begun {
		list = &s.game.steps
	}
	for _, point := range points {
		point.stone = stone
		s.add(list, point, at)
	}
}

// sgfTurns holds the values of PL. The numbers are those of older versions.
var sgfTurns = map[string]gomoku.Stone{"B": gomoku.Black, "W": gomoku.White, "1": gomoku.Black, "2": gomoku.White}

func (s *sgfScanner) turn(stone gomoku.Stone, at int) {
	switch {
	case stone == gomoku.Empty:
	case s.begun:
		s.add(&s.game.steps, step{kind: stepSetUp, stone: stone}, at)
	default:
		s.game.turn = stone
	}
}

// endNode puts the steps of a node in the order in which they apply, since a
// file may have any: its stones and one stepSetUp, its move, and all the rest.
func (s *sgfScanner) endNode() {
	d := s.game
	node := d.steps[s.nodeStart:]
	if isInOrder(node) {
		s.begun, s.nodeStart = s.begun || len(node) > 0, len(d.steps)
		return
	}
	has := func(kinds ...stepKind) int {
		return slices.IndexFunc(node, func(s step) bool { return slices.Contains(kinds, s.kind) })
	}
	stone, turn, moves := has(stepStone), has(stepSetUp), has(stepMove, stepPass, stepChoice) >= 0
	// Stones that have been spoken of are a diagram, which later ones do not join.
	s.begun = s.begun || moves || len(d.setUp) > 0 && slices.ContainsFunc(node, speaksOfBoard)

	var setUp []step
	if stone >= 0 || turn >= 0 && !moves {
		setUp = []step{{kind: stepSetUp, place: node[max(stone, turn)].place}}
		if turn >= 0 {
			setUp[0].stone = node[turn].stone
		}
	}
	node = append(slices.DeleteFunc(node, func(s step) bool { return s.kind == stepSetUp }), setUp...)
	slices.SortStableFunc(node, func(a, b step) int { return a.rank() - b.rank() })
	d.steps = append(d.steps[:s.nodeStart], node...)
	s.nodeStart = len(d.steps)
}

// isInOrder reports whether a node is empty, or is a move and then only words, as nearly all are.
func isInOrder(node []step) bool {
	for i := range node {
		if i == 0 && !node[i].isMove() || i > 0 && node[i].rank() != wordsRank {
			return false
		}
	}
	return true
}

func speaksOfBoard(s step) bool {
	return s.kind == stepComment || s.kind == stepLabel || s.kind == stepProperty && (s.text == "N" || shapes[s.text] != "")
}

// wordsRank is the rank of all that a node only says.
const wordsRank = 3

func (s *step) rank() int {
	switch s.kind {
	case stepStone:
		return 0
	case stepSetUp:
		return 1
	case stepMove, stepPass, stepChoice:
		return 2
	}
	return wordsRank
}
