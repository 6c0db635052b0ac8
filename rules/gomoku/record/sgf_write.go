package record

import (
	"slices"
	"strconv"
	"strings"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// application is the value of AP. Its version rises when what is written changes.
const application = "Sanqi:1.0"

var (
	sgfColours = [...]string{game.First: "B", game.Second: "W"}
	// ownNames are the properties that come from the tree itself, and are never kept.
	ownNames = strings.Fields("FF GM CA AP SZ B W AB AW AE PL C LB")
)

// movesPerLine keeps the lines of a file short.
const movesPerLine = 10

// An sgfWriter collects the text of one game.
type sgfWriter struct {
	strings.Builder
	record *Record
	size   int
	end    *game.Node // of the main line

	keepsRule   bool
	keepsResult map[*game.Node]bool
	names       map[string]bool // of the properties in the node that is being written
}

func (r *Record) sgf() string {
	board := r.start().Board()
	w := sgfWriter{record: r, size: board.Size(), end: r.Tree.MainEnd(), keepsRule: r.keepsRule(), keepsResult: r.keptResults(), names: map[string]bool{}}
	w.WriteString("(;")
	w.header()
	w.tree()
	w.WriteString(")\n")
	return w.String()
}

// sgfName returns the two letters of a point.
func sgfName(p game.Point, size int) string {
	return string([]rune{rune('a' + p.Col), rune('a' + size - 1 - p.Row)})
}

// escape puts a backslash before each of some characters of a text.
func escape(text, special string) string {
	if !strings.ContainsAny(text, special) {
		return text
	}
	var b strings.Builder
	b.Grow(len(text))
	for i := range len(text) {
		if strings.IndexByte(special, text[i]) >= 0 {
			b.WriteByte('\\')
		}
		b.WriteByte(text[i])
	}
	return b.String()
}

const (
	inText     = `\]`
	inComposed = `\]:`
)

// property writes values that are escaped already, unless there are none. A node
// may hold a name only once, so one that is repeated goes into a further node.
func (w *sgfWriter) property(name string, values ...string) {
	if len(values) == 0 {
		return
	}
	if w.names[name] {
		w.newNode()
	}
	w.names[name] = true
	w.WriteString(name)
	for _, value := range values {
		if valueLength(value) != len(value) { // it came from a link, and not from a file
			value = escape(value, inText)
		}
		value = strings.ToValidUTF8(value, "\ufffd")
		w.Grow(len(value) + len("[]"))
		w.WriteByte('[')
		w.WriteString(value)
		w.WriteByte(']')
	}
}

func (w *sgfWriter) newNode() {
	w.WriteByte(';')
	clear(w.names)
}

func (w *sgfWriter) header() {
	r := w.record
	w.WriteString("FF[4]GM[4]CA[UTF-8]AP[" + application + "]")
	w.property("SZ", strconv.Itoa(w.size))
	if !w.keepsRule && (r.start().Rule() != gomoku.Freestyle || !r.holdsSeveralGames()) {
		w.property("RU", r.ruleWords())
	}
	if opening := r.start().Opening(); opening > gomoku.Centre {
		w.property(openingProperty, opening.String())
	}
	for _, field := range r.infoFields() {
		if text := oneLine(*field.text); text != "" {
			w.property(field.name, escape(text, inText))
		}
	}
	result := w.end.Result()
	if !result.Over {
		result = r.Result
	}
	if result.Over && !slices.ContainsFunc(r.Tree.MainLine(), func(n *game.Node) bool { return w.keepsResult[n] }) {
		w.property("RE", resultText(result))
	}
}

// holdsSeveralGames reports whether game information is found in variations and not
// at the root, where SGF then allows none.
func (r *Record) holdsSeveralGames() bool {
	if slices.ContainsFunc(r.infoFields(), func(field infoField) bool { return *field.text != "" }) {
		return false
	}
	for n := range r.Tree.Root().All() {
		if slices.ContainsFunc(n.Properties, isInfo) {
			return n.Parent() != nil
		}
	}
	return false
}

// A fork is a node on the way from the root to the one that is being written.
type fork struct {
	children, needed int  // how many it has, and how many of them need a node
	seen             int  // how many of them have come
	isOpen           bool // it began with a parenthesis
}

// tree writes every node. It holds only one line at a time, since a book has millions.
func (w *sgfWriter) tree() {
	var path []fork
	leave := func(ply int) {
		for ; len(path) > ply; path = path[:len(path)-1] {
			if path[len(path)-1].isOpen {
				w.WriteByte(')')
			}
		}
	}
	foul, endsOnFoul := w.record.foul()
	for n := range w.record.Tree.Root().All() {
		var own fork
		leave(n.Ply())
		if n.Ply() > 0 {
			parent := &path[n.Ply()-1]
			parent.seen++
			if !needsNode(n, parent.seen-1, parent.children) {
				continue
			}
			own.isOpen = parent.needed > 1 || !joins(n)
			if own.isOpen {
				w.WriteString("\n(")
			}
		}
		w.node(n)
		own.children, own.needed = countChildren(n)
		path = append(path, own)
		if endsOnFoul && n == w.end.LastChange() && own.needed == 0 {
			w.WriteString(";B[" + sgfName(foul, w.size) + "]")
		}
	}
	leave(0)
}

func countChildren(n *game.Node) (all, needed int) {
	children := n.Children()
	for i, child := range children {
		if needsNode(child, i, len(children)) {
			needed++
		}
	}
	return len(children), needed
}

// joins reports whether n may follow its parent without parentheses. A node that
// only says something would then be read as part of the move before it, and a
// set-up after the root as part of the start.
func joins(n *game.Node) bool {
	if game.IsSetUp(n.Move()) || holds(n, "PL") {
		return n.Ply() > 1
	}
	return !n.Declared() && (n.Move() != game.NoMove || holds(n, foulProperty))
}

// needsNode reports whether child i of so many needs a node. One that is no move in SGF,
// such as a resignation, needs it only to hold something, or to keep variations off its line.
func needsNode(child *game.Node, i, of int) bool {
	empty := child.IsBlank() || child.Declared() && child.Comment == "" && len(child.Labels)+len(child.Properties) == 0
	return !empty || i == 0 && of > 1
}

func (w *sgfWriter) node(n *game.Node) {
	if n.Parent() != nil {
		if n.Ply()%movesPerLine == 1 && !strings.HasSuffix(w.String(), "\n(") {
			w.WriteByte('\n')
		}
		w.newNode()
	}
	w.move(n)
	if n.Forced() && !holds(n, forcedProperty) {
		w.property(forcedProperty, "")
	}
	if n.Comment != "" {
		w.property("C", escape(n.Comment, inText))
	}
	var labels []string
	for _, label := range n.Labels {
		if p := label.Point; min(p.Col, p.Row) >= 0 && max(p.Col, p.Row) < w.size {
			labels = append(labels, sgfName(p, w.size)+":"+escape(label.Text, inComposed))
		}
	}
	w.property("LB", labels...)
	for _, p := range n.Properties {
		if w.keeps(n, p.Name) {
			w.property(p.Name, p.Values...)
		}
	}
}

func (w *sgfWriter) keeps(n *game.Node, name string) bool {
	switch name {
	case "RU":
		return w.keepsRule
	case "RE":
		return w.keepsResult[n]
	}
	return name != "" && propertyName(name[:propertyLength(name)]) == name && !slices.Contains(ownNames, name)
}

// move writes what a node does to the board.
func (w *sgfWriter) move(n *game.Node) {
	switch p, isPoint := game.ParsePoint(n.Move()); {
	case isPoint:
		w.property(sgfColours[n.Side()], sgfName(p, w.size))
	case n.Move() == gomoku.Pass:
		w.property(sgfColours[n.Side()], "")
	case game.IsChoice(n.Move()):
		w.property(choiceProperty, strings.TrimPrefix(n.Move(), game.Choice))
	case n.Parent() == nil, game.IsSetUp(n.Move()):
		w.setUp(n)
	case n.Move() == game.NoMove:
		p, isFoul := Foul(n.Properties, w.size)
		if !isFoul && n == w.end {
			p, isFoul = w.record.foul()
		}
		if isFoul {
			w.property("B", sgfName(p, w.size))
		} else if holds(n, "PL") {
			w.setUp(n)
		}
	}
}

func (w *sgfWriter) setUp(n *game.Node) {
	changed, turn := changes(n), n.State().Turn()
	for _, name := range []string{"AB", "AW", "AE"} {
		var points []string
		for _, p := range changed[sgfStones[name]] {
			points = append(points, sgfName(p, w.size))
		}
		w.property(name, points...)
	}
	if n.Parent() != nil || turn != game.First || len(slices.Concat(changed[:]...)) > 0 {
		w.property("PL", sgfColours[turn])
	}
}
