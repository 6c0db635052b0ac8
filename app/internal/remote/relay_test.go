package remote

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"github.com/eclipse/paho.mqtt.golang/packets"

	"sanqi/app/internal/think/thinktest"
)

// A wire is a relay whose broker the test plays.
type wire struct {
	*relay
	timer  thinktest.Timer
	events SocketEvents // of the latest socket
	dials  int
	sent   []byte // the first byte of each packet, which says its type
	taken  []string
}

func (w *wire) Send(data []byte) { w.sent = append(w.sent, data[0]>>4) }
func (w *wire) Close()           {}

// connect returns a wire that the broker has accepted.
func connect() *wire {
	w := new(wire)
	dial := func(_ string, events SocketEvents) Socket {
		w.events = events
		w.dials++
		return &struct{ *wire }{w}
	}
	w.relay = newRelay("", World{Timer: &w.timer, Dial: dial}, func() {})
	w.subscribe("topic", func(payload []byte) { w.taken = append(w.taken, string(payload)) })
	w.tick()
	w.events.Opened()
	w.events.Received(bytesOf(packets.NewControlPacket(packets.Connack)))
	return w
}

func (w *wire) wait(seconds int) {
	for range seconds {
		w.timer.Advance(time.Second)
		w.tick()
	}
}

func bytesOf(p packets.ControlPacket) []byte {
	var data bytes.Buffer
	_ = p.Write(&data)
	return data.Bytes()
}

func published(topic string, payload []byte) []byte {
	p := packets.NewControlPacket(packets.Publish).(*packets.PublishPacket)
	p.TopicName, p.Payload = topic, payload
	return bytesOf(p)
}

func TestTheStreamMayBeCutAnywhere(t *testing.T) {
	long := bytes.Repeat([]byte("x"), 20_000)
	stream := slices.Concat(
		published("topic", []byte("first")), published("other", []byte("unasked")), published("topic", make([]byte, largestPacket)),
		[]byte{0xf0, 1, 0}, published("topic", long),
	)
	for _, size := range []int{1, 2, 7, 4096, len(stream)} {
		w := connect()
		for data := range slices.Chunk(stream, size) {
			w.events.Received(data)
		}
		if !slices.Equal(w.taken, []string{"first", string(long)}) || !w.isOpen {
			t.Errorf("in pieces of %d bytes, %d messages are taken", size, len(w.taken))
		}
	}
}

func TestABrokerThatRefusesOrBabblesIsDialledAgain(t *testing.T) {
	for name, data := range map[string][]byte{
		"connection":   {0x20, 2, 0, packets.ErrRefusedNotAuthorised},
		"subscription": {0x90, 3, 0, 1, subscriptionRefused},
		"length":       {0x30, 0xff, 0xff, 0xff, 0xff, 1},
	} {
		w := connect()
		w.events.Received(data)
		old := w.events
		w.wait(1)
		old.Received(slices.Concat(bytesOf(packets.NewControlPacket(packets.Connack)), published("topic", []byte("late"))))
		if w.isOpen || w.dials != 2 || w.taken != nil {
			t.Errorf("%s: open %v after %d dials, with %q", name, w.isOpen, w.dials, w.taken)
		}
	}
}

func TestAQuietBrokerIsAskedAndThenDropped(t *testing.T) {
	w := connect()
	w.wait(4)
	if want := []byte{packets.Connect, packets.Subscribe, packets.Pingreq}; !bytes.Equal(w.sent, want) {
		t.Errorf("it has sent %v, want %v", w.sent, want)
	}
	w.wait(4)
	if w.isOpen || w.dials != 2 {
		t.Errorf("open %v after %d dials", w.isOpen, w.dials)
	}
}

func FuzzRelayStream(f *testing.F) {
	f.Add(slices.Concat(published("topic", []byte("first")), []byte{0xd0, 0, 0x90, 3, 0, 1, 0}, published("topic", nil)), uint8(3))
	f.Add([]byte{0x32, 0xff, 0xff, 0x7f, 0, 5}, uint8(0))
	f.Fuzz(func(t *testing.T, stream []byte, size uint8) {
		whole, inPieces := connect(), connect()
		whole.events.Received(stream)
		for data := range slices.Chunk(stream, int(size)+1) {
			inPieces.events.Received(data)
		}
		if !slices.Equal(whole.taken, inPieces.taken) || whole.isOpen != inPieces.isOpen || len(whole.unread) > largestPacket {
			t.Errorf("whole it gives %q, and in pieces %q", whole.taken, inPieces.taken)
		}
	})
}
