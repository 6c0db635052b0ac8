package remote

import (
	"encoding/json"
	"time"

	"sanqi/rules/game"
	"sanqi/rules/table"
)

// This file is how a guest takes the news.

// receive takes a message from the table. It ignores one that is forged, damaged or out of date.
func (g *Guest) receive(sealed []byte) {
	var n news
	heardBefore := g.heard
	if !g.line.open(sealed, &n) || !n.FromTable || !g.isOurs() || !g.Counter.take(n.head) {
		return
	}
	g.otherRelease, g.heard = n.Protocol != protocol, max(heardBefore, n.Heard)
	switch now := g.world.Timer.Now(); {
	case n.Leaving:
		g.heardAt = time.Time{}
	case n.Heard > heardBefore && n.Heard >= g.since: // so the relay has not merely kept it
		g.heardAt = now
	}
	if !g.otherRelease {
		g.take(n)
	}
	g.showStatus()
}

func (g *Guest) take(n news) {
	before, isNew := *g.visit, n.Holding != g.Holding
	if !n.Holding.Any || isNew && !g.read(n.Holding, n.Room, texts(n.Snapshots)) || len(n.Room.Chairs) != len(g.Snapshot(game.Nobody).Players) {
		return // the next poll says what is missing
	}
	for seat := range n.Room.Chairs {
		n.Room.Chairs[seat].Name = CleanName(n.Room.Chairs[seat].Name)
	}
	g.Room, g.Holding = n.Room, n.Holding
	g.tableTime, g.toldAt = time.UnixMilli(n.Time), g.world.Timer.Now()
	if g.Holding.Round != before.Holding.Round {
		g.beginRound()
	}
	if g.Ask != nil && n.Answered >= g.Ask.Number {
		g.Ask, g.refused = nil, n.Refused
	} else if isNew {
		g.refused = false
	}
	g.keepGame(n.Link)
	if isNew {
		g.send(false) // so that the next news is short
	}
	if isNew || g.Ask != before.Ask || g.Room.Closed != before.Room.Closed {
		g.showStatus() // before the slower storing
		g.storeIfSeated()
	}
}

func texts(messages []json.RawMessage) (texts []string) {
	for _, m := range messages {
		texts = append(texts, string(m))
	}
	return texts
}

// read makes some snapshots the guest's own, and reports whether they were sound.
func (g *Guest) read(h holding, room Room, texts []string) bool {
	seats := []game.Seat{game.Nobody}
	if h.Seat != game.Nobody && h.Round > 0 {
		seats = append(seats, h.Seat)
	}
	if !h.Any || len(texts) != len(seats) || h.Seat < game.Nobody || int(h.Seat) >= len(room.Chairs) {
		return false
	}
	var snapshots []*table.Snapshot
	for i, seat := range seats {
		var earlier *table.Snapshot
		if h.Round == g.Holding.Round && i < len(g.snapshots) {
			earlier = g.snapshots[i]
		}
		s, err := table.ParseSnapshot(g.rules, texts[i], earlier)
		if err != nil || s.Seat != seat || s.Version != h.Version || len(s.Players) != len(room.Chairs) {
			return false
		}
		snapshots = append(snapshots, s)
		if s.History.String() != snapshots[0].History.String() {
			return false
		}
	}
	g.snapshots = snapshots
	return true
}
