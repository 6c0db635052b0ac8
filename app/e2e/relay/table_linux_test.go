package relay

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"time"

	"github.com/eclipse/paho.mqtt.golang/packets"

	"sanqi/app/internal/browsertest/relaytest"
)

// This file plays the traffic of a table for two, with clocks, as the page makes it.

const (
	moveTime = 5 * time.Second
	// A guest polls at every tick while its clock runs. Otherwise it polls, and any device pings, after a quiet time.
	tickTime  = time.Second
	quietTime = 3 * time.Second
)

// A kind of message is its size in bytes, which is about that of Junqi at move 60.
type kind int

const (
	poll   kind = 250
	answer kind = 350  // to a poll
	ask    kind = 400  // a guest's move, retained
	news   kind = 4000 // the snapshots after either's move, retained
)

// An end is a device at a simulated table.
type end struct {
	device
	topic    string // that it listens to
	received chan packets.ControlPacket
	heardAt  time.Time
}

// A simulatedTable has a holder and a guest, who move in turn.
type simulatedTable struct {
	holder, guest end
	isGuestsTurn  bool
	polledAt      time.Time

	moves, packets, bytes int // sent
	// delays has the time from when each move was due until the guest had its news. For the guest's own, that is there and back.
	delays []time.Duration
}

func newEnd(d device) end {
	e := end{device: d, topic: relaytest.NewTopic(), received: make(chan packets.ControlPacket, 64)}
	d.subscribe(e.topic)
	return e
}

func (e *end) listen() {
	for {
		packet, err := e.Receive()
		if err != nil {
			return
		}
		e.received <- packet
	}
}

// play makes moves from first until last, and returns when ctx ends.
func (t *simulatedTable) play(ctx context.Context, first, last time.Time) {
	go t.holder.listen()
	go t.guest.listen()
	time.Sleep(time.Until(first) % tickTime)
	ticks := time.NewTicker(tickTime)
	defer ticks.Stop()
	due := first
	nextMove := time.After(time.Until(due))
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticks.C:
			t.tick()
		case packet := <-t.holder.received:
			t.take(&t.holder, packet)
		case packet := <-t.guest.received:
			t.take(&t.guest, packet)
		case <-nextMove:
			t.move(due)
			due = due.Add(moveTime)
			if due.Before(last) {
				nextMove = time.After(time.Until(due))
			}
		}
	}
}

func (t *simulatedTable) move(due time.Time) {
	t.moves++
	if t.isGuestsTurn {
		t.publish(ask, due)
	} else {
		t.publish(news, due)
	}
	t.isGuestsTurn = !t.isGuestsTurn
}

func (t *simulatedTable) tick() {
	for _, e := range []*end{&t.holder, &t.guest} {
		if time.Since(e.heardAt) > quietTime {
			t.sendFrom(e, packets.NewControlPacket(packets.Pingreq))
		}
	}
	if t.isGuestsTurn || time.Since(t.polledAt) >= quietTime {
		t.publish(poll, time.Now())
	}
}

func (t *simulatedTable) take(e *end, packet packets.ControlPacket) {
	e.heardAt = time.Now()
	message, ok := packet.(*packets.PublishPacket)
	if !ok {
		return
	}
	due := time.Unix(0, int64(binary.BigEndian.Uint64(message.Payload)))
	switch kind(len(message.Payload)) {
	case poll:
		t.publish(answer, due)
	case ask:
		t.publish(news, due)
	case news:
		t.delays = append(t.delays, time.Since(due))
		t.publish(poll, time.Now())
	}
}

// publish sends a message that begins with the time of its cause.
func (t *simulatedTable) publish(k kind, cause time.Time) {
	from, to := &t.holder, &t.guest
	if k == poll || k == ask {
		from, to = to, from
		t.polledAt = time.Now()
	}
	payload := make([]byte, k)
	rand.Read(payload)
	binary.BigEndian.PutUint64(payload, uint64(cause.UnixNano()))
	message := relaytest.Message(to.topic, payload)
	message.Retain = k == ask || k == news
	t.bytes += len(payload)
	t.sendFrom(from, message)
}

func (t *simulatedTable) sendFrom(e *end, packet packets.ControlPacket) {
	t.packets++
	_ = e.Send(packet) // A broken connection shows as lost moves.
}
