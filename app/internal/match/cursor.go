package match

import (
	"slices"
	"strconv"
	"strings"

	"sanqi/app/internal/store"
)

// cursorBookmark holds the move of a stored game that is being looked at. It is
// kept outside the game, which looking never changes. Its numbers are the length
// of the game's text of moves, the ply on the board, and which variation the
// branch on the board takes at each move.
func cursorBookmark(id string) store.Bookmark { return store.Bookmark("shown." + id) }

// saveCursor remembers which move is shown. That is not worth storing a game for.
func (m *Match) saveCursor() {
	if m.ID() == "" || m.scratch {
		return
	}
	numbers := []string{strconv.Itoa(len(m.doc.Data.Moves)), strconv.Itoa(m.tree.Current().Ply())}
	for _, n := range m.tree.Line()[1:] {
		numbers = append(numbers, strconv.Itoa(slices.Index(n.Parent().Children(), n)))
	}
	cursorBookmark(m.ID()).Set(strings.Join(numbers, " "))
}

// restoreCursor does nothing with a bookmark that was made for other moves.
func (m *Match) restoreCursor() {
	var numbers []int
	for word := range strings.FieldsSeq(cursorBookmark(m.ID()).Get()) {
		number, _ := strconv.ParseUint(word, 10, 31)
		numbers = append(numbers, int(number))
	}
	if len(numbers) < 2 || numbers[0] != len(m.doc.Data.Moves) {
		return
	}
	shown, end := m.tree.Root(), m.tree.Root()
	for _, variation := range numbers[2:] {
		children := end.Children()
		if variation >= len(children) {
			return
		}
		if end = children[variation]; end.Ply() == numbers[1] {
			shown = end
		}
	}
	m.tree.Goto(end)
	m.tree.Goto(shown)
	m.computer.paused = m.Current() != m.End()
}
