package record

import (
	"bufio"
	"io"
	"slices"
	"strconv"
	"strings"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/progress"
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

// An sgfWriter writes one game. It holds only one line at a time, since a book has millions.
type sgfWriter struct {
	*bufio.Writer
	record *Record
	size   int
	end    *game.Node // of the main line

	keepsRule bool
	lineEnd   *game.Node      // to which the main moves lead from the node that is being written; nil until it is needed
	names     map[string]bool // of the properties in that node
	states    []gomoku.State  // in a book, those from the root to that node
}

func (r *Record) writeSGF(out io.Writer, report progress.Func) error {
	board := r.start().Board()
	w := sgfWriter{Writer: bufio.NewWriter(out), record: r, size: board.Size(), end: r.Tree.MainEnd(), keepsRule: r.keepsRule(), names: map[string]bool{}}
	w.WriteString("(;")
	w.header()
	w.tree(report)
	w.WriteString(")\n")
	return w.Flush()
}

// sgfName returns the two letters of a point.
func sgfName(p game.Point, size int) string {
	return string([]byte{byte('a' + p.Col), byte('a' + size - 1 - p.Row)})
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

// property writes values that are escaped already, unless there are none.
func (w *sgfWriter) property(name string, values ...string) {
	if len(values) == 0 {
		return
	}
	w.name(name)
	for _, value := range values {
		if valueLength(value) != len(value) { // it came from a link, and not from a file
			value = escape(value, inText)
		}
		w.WriteByte('[')
		w.WriteString(strings.ToValidUTF8(value, "\ufffd"))
		w.WriteByte(']')
	}
}

// name begins a property. A node may hold a name only once, so one that is repeated goes into a further node.
func (w *sgfWriter) name(name string) {
	if w.names[name] {
		w.newNode()
	}
	w.names[name] = true
	w.WriteString(name)
}

// stone writes a move, which is the first thing in its node.
func (w *sgfWriter) stone(side game.Side, p game.Point) {
	w.Write(append(w.AvailableBuffer(), sgfColours[side][0], '[', byte('a'+p.Col), byte('a'+w.size-1-p.Row), ']'))
}

func (w *sgfWriter) newNode() {
	w.WriteByte(';')
	if len(w.names) > 0 {
		clear(w.names)
	}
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
	if result.Over && !slices.ContainsFunc(r.Tree.MainLine(), func(n *game.Node) bool { return r.keepsResult(n, w.end) }) {
		w.property("RE", resultText(result))
	}
}

// holdsSeveralGames reports whether game information is found in variations and not
// at the root, where SGF then allows none.
func (r *Record) holdsSeveralGames() bool {
	if slices.ContainsFunc(r.infoFields(), func(field infoField) bool { return *field.text != "" }) {
		return false
	}
	for n := range r.nodes() {
		if slices.ContainsFunc(n.Properties, isInfo) {
			return n.Parent() != nil
		}
	}
	return false
}

// tree writes every node.
func (w *sgfWriter) tree(report progress.Func) {
	var opened []bool // for each node from the root to the last, whether it began with a parenthesis
	leave := func(ply int) {
		for ; len(opened) > ply; opened = opened[:len(opened)-1] {
			if opened[len(opened)-1] {
				w.WriteByte(')')
			}
		}
	}
	foul, endsOnFoul := w.record.foul()
	beforeFoul, followsParent := w.end.LastChange(), false
	for n := range w.record.Tree.Root().Walk(report, nil) {
		isFirst := followsParent
		followsParent = !n.IsLeaf()
		if !isFirst {
			w.lineEnd = nil
		}
		leave(n.Ply())
		if n.Ply() > 0 && !needsNode(n, isFirst) {
			continue
		}
		opens := n.Ply() > 0 && (!isFirst || n.HasLaterSibling() || !joins(n))
		switch {
		case opens:
			w.WriteString("\n(")
		case n.Ply()%movesPerLine == 1:
			w.WriteByte('\n')
		}
		opened = append(opened, opens)
		w.node(n)
		if endsOnFoul && n == beforeFoul && (n.IsLeaf() || !needsNode(n.Children()[0], true)) {
			w.WriteString(";B[" + sgfName(foul, w.size) + "]")
		}
	}
	leave(0)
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

// needsNode reports whether a child, which may be the first, needs a node. One that is no move in SGF,
// such as a resignation, needs it only to hold something, or to keep variations off its line.
func needsNode(child *game.Node, isFirst bool) bool {
	empty := child.IsBlank() || child.Declared() && !child.HasNotes()
	return !empty || isFirst && child.HasLaterSibling()
}

// play returns the side whose move a node is, and whether that is Forced. A book's
// moves are tried on one State for each ply, which is several times as fast.
func (w *sgfWriter) play(n *game.Node) (side game.Side, forced bool) {
	ply := n.Ply()
	switch {
	case w.record.Tree.Book() == nil:
	case !n.IsBorrowed() || n.Move() == game.NoMove || n.Declared():
		w.states = append(w.states[:ply], n.State().(gomoku.State))
	default:
		w.states = append(w.states[:ply], w.states[ply-1])
		return w.states[ply-1].Turn(), w.states[ply].Advance(n.Move())
	}
	return n.Side(), n.Forced()
}

func (w *sgfWriter) node(n *game.Node) {
	if n.Parent() != nil {
		w.newNode()
	}
	side, forced := w.play(n)
	w.move(n, side)
	if forced && !holds(n, forcedProperty) {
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
		return w.record.keepsResult(n, w.endOf(n))
	}
	return name != "" && propertyName(name[:propertyLength(name)]) == name && !slices.Contains(ownNames, name)
}

// endOf returns the node to which the main moves lead from the one that is being written.
func (w *sgfWriter) endOf(n *game.Node) *game.Node {
	if w.lineEnd == nil {
		w.lineEnd = n
		for !w.lineEnd.IsLeaf() {
			w.lineEnd = w.lineEnd.Children()[0]
		}
	}
	return w.lineEnd
}

// move writes what a node does to the board.
func (w *sgfWriter) move(n *game.Node, side game.Side) {
	switch p, isPoint := game.ParsePoint(n.Move()); {
	case isPoint:
		w.stone(side, p)
	case n.Move() == gomoku.Pass:
		w.property(sgfColours[side], "")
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
