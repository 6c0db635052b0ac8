package host

import (
	"slices"

	"sanqi/app/internal/saved"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

// save stores the table. The first change at the table of a study makes a game of its own.
func (h *Host) save() {
	if h.game.IsStudy() {
		h.leaveStudy()
	}
	wasKept := h.game.IsKept()
	h.game.SaveTable(h.table, h.now())
	if !wasKept { // it may have met a version of itself that is here already
		h.open(h.game)
	}
}

// leaveStudy takes along only one line of a book.
func (h *Host) leaveStudy() {
	study := h.game
	if study.HasBook() {
		record := h.table.Record(h.now())
		record.Undone = 0
		h.table = table.New(study.Rules(), h.table.Tree().Current().LineTree(), record)
	}
	if study.ID() != "" {
		h.left = study
	}
	h.game = study.ForPlay()
}

// playOn goes over to a new game from the position To of a finished one, with the command's move if it has one.
func (h *Host) playOn(c table.Command, players table.Players) error {
	next := h.game.PlayOn(c.To, players)
	if next == nil {
		return table.ErrNotAllowed
	}
	t := h.succeedingTable(next)
	if c.Text != "" {
		move := t.Snapshot(c.Seat).Command(table.Move)
		move.Text = c.Text
		if err := t.Do(move); err != nil {
			return err
		}
	}
	next.SaveTable(t, h.now())
	end := h.public().Now
	h.game.Show(game.Cursor{End: end.Path(), Ply: end.Ply()}) // so that it opens at its result
	h.left = h.game
	h.open(next)
	h.computers.wake()
	h.Changed()
	h.update()
	return nil
}

// succeedingTable returns the table of a new game, whose versions follow those of the present one.
// So a client sees that the game has moved, and no command for the old game fits the new.
func (h *Host) succeedingTable(next *saved.Game) *table.Table {
	record, version := next.Record(), h.table.Version()+1
	record.Version, record.Moved, record.Oldest = version, version, slices.Repeat([]int{version}, len(record.Players))
	return table.New(next.Rules(), next.Table().Tree(), record)
}

// Left returns the finished game or the study from which the host has gone over to a new game, or nil.
func (h *Host) Left() *saved.Game { return h.left }

// DismissNotice is for when the user has been told that a game was Left, or has become a copy.
func (h *Host) DismissNotice() {
	h.left = nil
	h.game.ForgetCopied()
}

// Shown returns the move that was last looked at, for a client that has just come to the table.
func (h *Host) Shown() game.Cursor { return h.game.Cursor() }
