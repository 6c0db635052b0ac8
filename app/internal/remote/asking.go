package remote

import (
	"sanqi/app/internal/store"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

// This file is how a guest asks something of the table.

// ask sends something to the table, and keeps it until that has answered.
func (g *Guest) ask(q ask) {
	q.Number, q.Round = g.Counter.next(g.world.Timer.Now(), false).Count, g.Holding.Round
	g.Ask, g.refused = &q, false
	if g.doc.ID == "" {
		g.storeIfSeated()
		store.Flush() // a seat belongs to the key, which must outlast the tab
	}
	g.send(false)
	g.storeIfSeated()
	g.showStatus()
}

func (g *Guest) mayAsk() bool { return g.relay != nil && g.isOurs() && !g.Room.Closed }

// Wish implements Place. It takes the place of any wish that has not been answered.
func (g *Guest) Wish(w Wish) {
	if g.mayAsk() && (g.Ask == nil || g.Ask.Wish != nil) {
		w.Name = CleanName(w.Name) // a poll has no room for a very long one
		g.ask(ask{Wish: &w})
	}
}

// Send implements client.Table. It says at once why a move is illegal, if the game has no secrets.
func (g *Guest) Send(c table.Command) error {
	s := g.Snapshot(game.Nobody)
	switch {
	case g.Ask != nil:
		return ErrWaiting
	case c.Seat != g.seat() || c.Seat == game.Nobody || g.Holding.Round == 0 || s.IsOver() || !g.mayAsk():
		return table.ErrNotAllowed
	}
	if state := s.Now.State(); state != nil && c.Kind == table.Move {
		if err := game.CheckNew(state, c.Text); err != nil {
			return err
		}
	}
	g.ask(ask{Command: &c})
	return nil
}
