package remote

import (
	"bytes"
	"encoding/binary"
	"maps"
	"slices"
	"time"

	"github.com/eclipse/paho.mqtt.golang/packets"

	"sanqi/app/internal/store"
	"sanqi/app/internal/think"
)

// A Socket is a WebSocket.
type Socket interface {
	Send(data []byte)
	Close()
}

// SocketEvents are what a Socket reports. They are called later, in the goroutine that uses the table.
type SocketEvents struct {
	Opened   func()
	Received func(data []byte)
	Closed   func()
}

// A World is all that a place at a table needs in order to run.
type World struct {
	Engine think.Engine
	Timer  think.Timer
	// Dial opens a WebSocket to a relay, which is "" for the site's own.
	Dial func(relay string, events SocketEvents) Socket
}

// largestPacket is the size in bytes above which a packet is passed over unread. The relay has the same limit.
const largestPacket = 260 << 10

const (
	keepAlive = 30 // seconds
	// A connection that has been quiet for a while is asked for an answer, and dropped if none comes.
	quietTime, deadTime = 3 * time.Second, 7 * time.Second
)

// A relay is a connection to an MQTT broker, which it opens again whenever it is lost. It
// publishes at most once: whatever matters is repeated by its sender.
type relay struct {
	address   string
	world     World
	connected func()
	topics    map[string]func(payload []byte)

	socket    Socket // nil between two tries
	isOpen    bool   // the broker has accepted the connection
	wasOpen   bool
	hasFailed bool
	heard     time.Time
	unread    []byte
	toSkip    int // the bytes that are left of a packet that is too large
}

func newRelay(address string, world World, connected func()) *relay {
	return &relay{address: address, world: world, connected: connected, topics: map[string]func([]byte){}}
}

// tick keeps the connection alive, or tries to make one.
func (r *relay) tick() {
	switch quiet := r.world.Timer.Now().Sub(r.heard); {
	case r.socket != nil && quiet > deadTime:
		r.drop()
		r.dial()
	case r.socket == nil:
		r.dial()
	case r.isOpen && quiet > quietTime:
		r.write(packets.NewControlPacket(packets.Pingreq))
	}
}

func (r *relay) dial() {
	var socket Socket
	ifCurrent := func(f func()) {
		if r.socket == socket {
			f()
		}
	}
	socket = r.world.Dial(r.address, SocketEvents{
		Opened:   func() { ifCurrent(r.greet) },
		Received: func(data []byte) { ifCurrent(func() { r.receive(data) }) },
		Closed:   func() { ifCurrent(r.drop) },
	})
	r.socket, r.heard = socket, r.world.Timer.Now()
}

func (r *relay) greet() {
	p := packets.NewControlPacket(packets.Connect).(*packets.ConnectPacket)
	p.ProtocolName, p.ProtocolVersion, p.CleanSession, p.Keepalive = "MQTT", 4, true, keepAlive
	p.ClientIdentifier = "sanqi" + store.NewID()
	r.write(p)
}

func (r *relay) drop() {
	if r.socket != nil {
		r.socket.Close()
	}
	r.socket, r.isOpen, r.unread, r.toSkip = nil, false, nil, 0
	r.hasFailed = true
}

func (r *relay) close() {
	if r.isOpen {
		r.write(packets.NewControlPacket(packets.Disconnect))
	}
	r.drop()
}

func (r *relay) write(p packets.ControlPacket) {
	var data bytes.Buffer
	_ = p.Write(&data) // a buffer takes all
	r.socket.Send(data.Bytes())
}

// receive takes the next bytes of the stream, which a WebSocket may cut anywhere.
func (r *relay) receive(data []byte) {
	r.heard = r.world.Timer.Now()
	r.unread = append(r.unread, data...)
	for r.socket != nil {
		skipped := min(r.toSkip, len(r.unread))
		r.unread, r.toSkip = r.unread[skipped:], r.toSkip-skipped
		if len(r.unread) < 2 {
			return
		}
		length, digits := binary.Uvarint(r.unread[1:]) // MQTT writes a length in the same way, in up to four bytes
		size := 1 + digits + int(length)
		switch {
		case digits < 0 || digits > 4:
			r.drop()
		case size > largestPacket:
			r.toSkip = size
		case digits == 0 || size > len(r.unread):
			return
		default:
			packet := r.unread[:size]
			r.unread = r.unread[size:]
			r.take(packet)
		}
	}
}

func (r *relay) take(data []byte) {
	packet, err := packets.ReadPacket(bytes.NewReader(data))
	if err != nil {
		return
	}
	switch p := packet.(type) {
	case *packets.ConnackPacket:
		r.accepted(p.ReturnCode == packets.Accepted)
	case *packets.SubackPacket:
		if slices.Contains(p.ReturnCodes, subscriptionRefused) {
			r.drop()
		}
	case *packets.PublishPacket:
		if take := r.topics[p.TopicName]; take != nil && r.isOpen {
			take(p.Payload)
		}
	}
}

const subscriptionRefused = 0x80

func (r *relay) accepted(yes bool) {
	if !yes {
		r.drop()
		return
	}
	r.isOpen, r.wasOpen = true, true
	r.sendSubscription(slices.Sorted(maps.Keys(r.topics)))
	r.connected()
}

// subscribe has every message on a topic taken, from now on and over every later connection.
func (r *relay) subscribe(topic string, take func(payload []byte)) {
	r.topics[topic] = take
	if r.isOpen {
		r.sendSubscription([]string{topic})
	}
}

func (r *relay) sendSubscription(topics []string) {
	p := packets.NewControlPacket(packets.Subscribe).(*packets.SubscribePacket)
	p.MessageID, p.Topics, p.Qoss = 1, topics, make([]byte, len(topics))
	r.write(p)
}

func (r *relay) unsubscribe(topic string) {
	delete(r.topics, topic)
	if r.isOpen {
		p := packets.NewControlPacket(packets.Unsubscribe).(*packets.UnsubscribePacket)
		p.MessageID, p.Topics = 1, []string{topic}
		r.write(p)
	}
}

// publish does nothing without a connection. The broker keeps a retained message for whoever subscribes later.
func (r *relay) publish(topic string, payload []byte, retained bool) {
	if r.isOpen {
		p := packets.NewControlPacket(packets.Publish).(*packets.PublishPacket)
		p.TopicName, p.Payload, p.Retain = topic, payload, retained
		r.write(p)
	}
}
