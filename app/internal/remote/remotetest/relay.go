package remotetest

import (
	"bytes"
	"slices"
	"time"

	"github.com/eclipse/paho.mqtt.golang/packets"

	"sanqi/app/internal/remote"
	"sanqi/app/internal/think/thinktest"
)

// A Message is one that has been published.
type Message struct {
	From     *Device
	Topic    string
	Payload  []byte
	Retained bool
}

// A Relay is as much of an MQTT broker as package remote uses. It answers at every address.
type Relay struct {
	// Fate returns the delay of each copy of a message that arrives: none drops it, and two repeat it.
	// If it is nil, each message arrives once and at once.
	Fate func(Message) []time.Duration
	// Log holds all that the devices have published.
	Log []Message
	// Retained holds the last retained payload of each topic, also over a Stop.
	Retained map[string][]byte

	timer     *thinktest.Timer
	sockets   []*socket // those that are open
	isStopped bool
}

// Stop closes every connection, and refuses new ones until Start.
func (r *Relay) Stop() {
	for _, s := range r.sockets {
		s.world.After(0, s.events.Closed)
	}
	r.sockets, r.isStopped = nil, true
}

// Start ends Stop.
func (r *Relay) Start() { r.isStopped = false }

// Inject publishes a message past Fate and the Log, as anybody could who reaches the relay.
func (r *Relay) Inject(m Message) {
	if m.Retained && !r.isStopped {
		r.Retained[m.Topic] = m.Payload
	}
	for _, s := range r.sockets {
		if s.topics[m.Topic] {
			s.deliver(m.Topic, m.Payload)
		}
	}
}

func (r *Relay) publish(m Message) {
	r.Log = append(r.Log, m)
	delays := []time.Duration{0}
	if r.Fate != nil {
		delays = r.Fate(m)
	}
	for _, delay := range delays {
		r.timer.After(delay, func() { r.Inject(m) })
	}
}

func (r *Relay) accept(w world, events remote.SocketEvents) remote.Socket {
	s := &socket{relay: r, world: w, events: events, topics: map[string]bool{}}
	if r.isStopped || w.device.Offline {
		w.After(0, events.Closed)
		return s
	}
	r.sockets = append(r.sockets, s)
	w.After(0, events.Opened)
	return s
}

// A socket is one connection. It implements remote.Socket, and takes a whole packet at a time.
type socket struct {
	relay  *Relay
	world  world
	events remote.SocketEvents
	topics map[string]bool
}

func (s *socket) Close() {
	s.relay.sockets = slices.DeleteFunc(s.relay.sockets, func(other *socket) bool { return other == s })
}

func (s *socket) isCutOff() bool {
	return s.world.page.isDead || s.world.device.Offline || !slices.Contains(s.relay.sockets, s)
}

func (s *socket) Send(data []byte) {
	if s.isCutOff() {
		return
	}
	packet, err := packets.ReadPacket(bytes.NewReader(data))
	if err != nil {
		panic("remotetest: a device has sent no MQTT: " + err.Error())
	}
	switch p := packet.(type) {
	case *packets.ConnectPacket:
		s.write(packets.NewControlPacket(packets.Connack))
	case *packets.PingreqPacket:
		s.write(packets.NewControlPacket(packets.Pingresp))
	case *packets.SubscribePacket:
		s.subscribe(p.Topics)
	case *packets.UnsubscribePacket:
		for _, topic := range p.Topics {
			delete(s.topics, topic)
		}
	case *packets.PublishPacket:
		s.relay.publish(Message{s.world.device, p.TopicName, p.Payload, p.Retain})
	}
}

func (s *socket) subscribe(topics []string) {
	s.write(packets.NewControlPacket(packets.Suback))
	for _, topic := range topics {
		s.topics[topic] = true
		if payload := s.relay.Retained[topic]; len(payload) > 0 {
			s.deliver(topic, payload)
		}
	}
}

func (s *socket) deliver(topic string, payload []byte) {
	p := packets.NewControlPacket(packets.Publish).(*packets.PublishPacket)
	p.TopicName, p.Payload = topic, payload
	s.write(p)
}

func (s *socket) write(p packets.ControlPacket) {
	if s.isCutOff() {
		return
	}
	var data bytes.Buffer
	_ = p.Write(&data) // a buffer takes all
	s.world.After(0, func() { s.events.Received(data.Bytes()) })
}
