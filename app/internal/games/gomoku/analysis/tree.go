package analysis

import (
	"fmt"
	"html"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/games/gomoku/explore"
	"sanqi/app/internal/study"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// The tree view draws only what is near the move on the board, so a book costs no more than a game.
const (
	treeColumns, treeRows  = 4, 5
	columnWidth, rowHeight = 84, 36
	nodeWidth, headHeight  = 74, 16
)

// A column holds some of the moves that were tried in one position of the line on the board.
type column struct {
	moves        []game.Position
	above, below []game.Position // those for which there is no room
	chosen       int             // the one of moves that is in the line
}

// columns returns one for the move before that on the board, for that move, and for the next two.
func columns(s *study.Study) (all []column) {
	line := s.Line()
	start := max(min(s.Current().Ply()-1, len(line)-treeColumns), 0)
	for _, at := range line[start:min(start+treeColumns, len(line))] {
		tried := at.Variations()
		if tried == nil {
			tried = []game.Position{at}
		}
		from, to, i := 0, len(tried), slices.Index(tried, at)
		if to > treeRows { // the first and the last row may have to count the rest
			from = min(max(i-1, 1), to-treeRows+1)
			if i < treeRows-1 {
				from = 0
			}
			to = from + treeRows - min(from, 1)
			if to < len(tried) {
				to--
			}
		}
		all = append(all, column{tried[from:to], tried[:from], tried[to:], i - from})
	}
	return all
}

// rows returns what each row of c leads to: its move, or the nearest of those that it counts.
func (c column) rows() []game.Position {
	return slices.Concat(c.above[max(len(c.above)-1, 0):], c.moves, c.below[:min(len(c.below), 1)])
}

// tree shows where the board's position lies among the variations. The list of
// moves offers the same to the keyboard.
func (s *Screen) tree() app.UI {
	var edges, nodes strings.Builder
	parentY := -1
	for x, c := range columns(s.c.study.Study) {
		left, top := x*columnWidth, min(len(c.above), 1)
		if at := c.moves[c.chosen]; at.Number() > 0 && !game.IsChoice(at.Move()) {
			fmt.Fprintf(&nodes, `<text class="tree-count" x="%d" y="12">%d</text>`, left+6, at.Number())
		}
		for row, at := range c.rows() {
			var content string
			y, class := headHeight+row*rowHeight, "tree-more"
			switch {
			case row < top:
				content = fmt.Sprintf(`<text x="8" y="20">▲ %d</text>`, len(c.above))
			case row-top == len(c.moves):
				content = fmt.Sprintf(`<text x="8" y="20">▼ %d</text>`, len(c.below))
			default:
				class, content = s.treeNode(at, row-top == c.chosen)
			}
			fmt.Fprintf(&nodes, `<g class="%s" data-node="%d" transform="translate(%d %d)"><rect width="%d" height="%d" rx="6"/>%s</g>`,
				class, x*treeRows+row, left, y, nodeWidth, rowHeight-4, content)
			if parentY >= 0 {
				fmt.Fprintf(&edges, "M%d %dh5V%dh5", left-(columnWidth-nodeWidth), parentY, y+rowHeight/2-2)
			}
		}
		parentY = headHeight + (top+c.chosen)*rowHeight + rowHeight/2 - 2
	}
	return app.Div().Class("tree").Role("img").Aria("label", s.L.T("tree-view.name")).DataSet("tree", true).OnClick(s.clickTree).Body(app.Raw(fmt.Sprintf(
		`<svg viewBox="-1 0 %d %d"><path class="tree-edges" d="%s"/>%s</svg>`,
		treeColumns*columnWidth-(columnWidth-nodeWidth)+2, headHeight+treeRows*rowHeight, edges.String(), nodes.String())))
}

// treeNode draws a move's stone, its name, its label, and how many moves follow it.
func (s *Screen) treeNode(at game.Position, inLine bool) (class, markup string) {
	class, name, left := "tree-node", s.Game.MoveName(s.L, at), 4
	switch {
	case at == s.c.study.Current():
		class += " here"
	case inLine:
		class += " in-line"
	}
	if at.Comment() != "" {
		markup += `<path class="tree-comment" d="M65 0h3a6 6 0 0 1 6 6v3z"/>`
	}
	below := firstRunes(explore.MoveLabel(at), 2)
	if size := at.Size(); size > 0 {
		below = strings.TrimSpace(below + " +" + shortCount(size))
	}
	y := 20
	if below != "" {
		y, markup = 14, markup+fmt.Sprintf(`<text class="tree-count" x="4" y="28">%s</text>`, html.EscapeString(below))
	}
	if at.Ply() == 0 {
		name = s.L.T("tree-view.start")
	} else if _, ok := game.ParsePoint(at.Move()); ok {
		markup, left = markup+fmt.Sprintf(`<circle class="stone-%s" cx="10" cy="%d" r="6"/>`, gomoku.StoneOf(at.Side()), y-4), 20
	}
	return class, markup + fmt.Sprintf(`<text x="%d" y="%d">%s</text>`, left, y, html.EscapeString(firstRunes(name, 10)))
}

func (s *Screen) clickTree(_ app.Context, e app.Event) {
	node := e.Get("target").Call("closest", "[data-node]")
	if !node.Truthy() {
		return
	}
	i, _ := strconv.Atoi(node.Get("dataset").Get("node").String())
	if all := columns(s.c.study.Study); i/treeRows < len(all) {
		if rows := all[i/treeRows].rows(); i%treeRows < len(rows) {
			s.show(rows[i%treeRows])
		}
	}
}

// firstRunes returns no more than so many characters of a text.
func firstRunes(text string, count int) string {
	for i := range text {
		count--
		if count < 0 {
			return text[:i]
		}
	}
	return text
}

// shortCount writes a large number in thousands or millions.
func shortCount(n int) string {
	switch {
	case n >= 999_500:
		return fmt.Sprintf("%.1fM", float64(n)/1e6)
	case n >= 10_000:
		return fmt.Sprintf("%.0fk", float64(n)/1e3)
	}
	return strconv.Itoa(n)
}
