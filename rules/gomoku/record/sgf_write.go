package record

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

var (
	sgfColours = [...]string{game.First: "B", game.Second: "W"}
	sgfEndings = map[string]string{"result.resigned": "R", "result.time": "T", "result.foul": "F"}
	sgfEscaper = strings.NewReplacer(`\`, `\\`, `]`, `\]`)
)

// movesPerLine keeps the lines of a file short.
const movesPerLine = 10

// An sgfWriter collects the text of one game.
type sgfWriter struct {
	strings.Builder
	record *Record
	board  gomoku.Board
	end    *game.Node // of the main line
}

func (r *Record) sgf() string {
	w := sgfWriter{record: r, board: r.start().Board(), end: r.mainEnd()}
	w.WriteString("(;")
	w.header()
	w.line(r.Tree.Root())
	w.WriteString(")\n")
	return w.String()
}

// property writes a property, unless it has no value.
func (w *sgfWriter) property(name string, values ...string) {
	if len(values) > 0 {
		w.WriteString(name)
	}
	for _, value := range values {
		w.WriteString("[" + sgfEscaper.Replace(strings.ToValidUTF8(value, "\ufffd")) + "]")
	}
}

func (w *sgfWriter) point(p game.Point) string {
	return string([]rune{rune('a' + p.Col), rune('a' + w.board.Size() - 1 - p.Row)})
}

func (w *sgfWriter) header() {
	r, start := w.record, w.record.start()
	w.WriteString("FF[4]GM[4]CA[UTF-8]AP[Sanqi]")
	w.property("SZ", strconv.Itoa(w.board.Size()))
	w.property("RU", ruleTitle(start.Rule()))
	for _, field := range r.infoFields() {
		if text := oneLine(*field.text); text != "" {
			w.property(field.name, text)
		}
	}
	result := w.end.Result()
	if !result.Over {
		result = r.Result
	}
	if result.Drawn {
		w.property("RE", "0")
	} else if result.Over {
		w.property("RE", sgfColours[result.Winner]+"+"+sgfEndings[result.Reason])
	}
	for side, colour := range sgfColours {
		var points []string
		for _, p := range r.setUp(game.Side(side)) {
			points = append(points, w.point(p))
		}
		w.property("A"+colour, points...)
	}
	if start.Turn() != game.First || w.board != gomoku.NewBoard(w.board.Size()) {
		w.property("PL", sgfColours[start.Turn()])
	}
}

// line writes n and all that follows it. It recurses only where a line forks,
// and a line of Gomoku has at most some 800 moves.
func (w *sgfWriter) line(n *game.Node) {
	w.node(n)
	children := w.children(n)
	for len(children) == 1 && n != w.end {
		n = children[0]
		w.node(n)
		children = w.children(n)
	}
	if n == w.end {
		w.ending(len(children) > 0)
	}
	for _, child := range children {
		w.WriteString("\n(")
		w.line(child)
		w.WriteByte(')')
	}
}

// children returns those that need a node. A resignation is no move in SGF: it
// has an empty node only to hold a comment, or to keep variations off the main line.
func (w *sgfWriter) children(n *game.Node) []*game.Node {
	children := n.Children()
	alone := len(children) == 1
	return slices.DeleteFunc(children, func(child *game.Node) bool {
		return child.Resigned() && child.Comment == "" && (child != w.end || alone)
	})
}

// ending closes the main line with its forbidden move, if it has one, and keeps
// any variations that start there apart from it.
func (w *sgfWriter) ending(forks bool) {
	last := ""
	if p, ok := w.record.foul(); ok {
		last = ";B[" + w.point(p) + "]"
	}
	if forks {
		last = "\n(" + cmp.Or(last, ";") + ")"
	}
	w.WriteString(last)
}

func (w *sgfWriter) node(n *game.Node) {
	if n.Parent() != nil {
		if n.Ply()%movesPerLine == 1 && !strings.HasSuffix(w.String(), "\n(") {
			w.WriteByte('\n')
		}
		w.WriteByte(';')
	}
	if p, ok := game.ParsePoint(n.Move()); ok {
		w.property(sgfColours[n.Side()], w.point(p))
	} else if n.Move() == gomoku.Pass {
		w.property(sgfColours[n.Side()], "")
	}
	if n.Comment != "" {
		w.property("C", n.Comment)
	}
	var labels []string
	for _, label := range n.Labels {
		if w.board.Contains(label.Point) {
			labels = append(labels, w.point(label.Point)+":"+label.Text)
		}
	}
	w.property("LB", labels...)
}
