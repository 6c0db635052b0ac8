package remote

import (
	"encoding/json"
	"time"

	"sanqi/rules/game"
	"sanqi/rules/table"
)

// This file is how a guest takes the news.

// receive takes a piece of a message from the table. It ignores one that is forged, damaged or out of date.
func (g *Guest) receive(piece []byte) {
	var n news
	sealed := g.pieces.add(piece)
	if !g.line.open(sealed, &n) || !n.FromTable || !g.isOurs() {
		return
	}
	age := g.Counter.take(n.head)
	switch {
	case age == stale:
		return
	case n.Leaving:
		g.heardAt, g.connectedAt = time.Time{}, time.Time{}
	case age == live:
		g.heardAt = g.world.Timer.Now()
	}
	g.otherRelease = n.Protocol != protocol
	if !g.otherRelease {
		g.take(n, age)
	}
	g.showStatus()
}

func (g *Guest) take(n news, age age) {
	before := *g.visit
	if g.Holding != n.Holding {
		isSound := g.read(n.Holding, n.Room, texts(n.Snapshots))
		isWhole := age == live && n.Snapshots != nil && !before.Holding.Any
		g.otherRelease = isWhole && !isSound // such as one with a rule that this does not know
	}
	if g.Holding == n.Holding && fits(n.Room, g.Snapshot(game.Nobody)) { // or else the next poll says what is missing
		g.follow(n, before.Holding)
	}
	if n.Room.Closed {
		g.Room.Closed, g.Ask = true, nil
	}
	isNew := g.Holding != before.Holding
	if isNew || n.Calling {
		g.send(false) // so that the next news is short
	}
	if isNew || g.Ask != before.Ask || g.Room.Closed != before.Room.Closed {
		g.showStatus() // before the slower storing
		g.storeIfSeated()
	}
}

// fits reports whether a room has the seats of a snapshot, which may be nil.
func fits(room Room, s *table.Snapshot) bool { return s != nil && len(room.Chairs) == len(s.Players) }

// follow takes all else from news whose snapshots the guest has.
func (g *Guest) follow(n news, before holding) {
	for seat, c := range n.Room.Chairs {
		n.Room.Chairs[seat].Name = CleanName(c.Name)
	}
	g.Room, g.tableTime, g.toldAt = n.Room, time.UnixMilli(n.Time), g.world.Timer.Now()
	if g.Holding.Round != before.Round {
		g.beginRound()
	}
	if before.Round > 0 && before.Seat != game.Nobody && g.seat() == game.Nobody {
		g.GivenUp = true
	}
	if g.Ask != nil && n.Answered >= g.Ask.Number {
		g.Ask, g.refused = nil, n.Refused
	} else if g.Holding != before {
		g.refused = false
	}
	g.keepGame(g.Snapshot(game.Nobody), n.Link, g.seat())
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
		if err != nil || s.Seat != seat || s.Version != h.Version || !fits(room, s) {
			return false
		}
		for seat, player := range s.Players {
			s.Players[seat].Name = CleanName(player.Name)
		}
		snapshots = append(snapshots, s)
	}
	if public, own := snapshots[0], snapshots[len(snapshots)-1]; own.History.String() != public.History.String() {
		return false
	}
	g.snapshots, g.Holding, g.Snapshots = snapshots, h, nil // storeIfSeated writes them when it needs them
	return true
}
