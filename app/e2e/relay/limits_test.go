//go:build unix

package relay

import (
	"slices"
	"strings"
	"testing"

	"github.com/eclipse/paho.mqtt.golang/packets"

	"sanqi/app/internal/browsertest/relaytest"
)

// largestMessage fills a packet of 260 KB, beside its header and topic.
var largestMessage = strings.Repeat("x", 260<<10-6-len(relaytest.NewTopic()))

func TestARefusedPacketEndsOnlyItsOwnConnection(t *testing.T) {
	t.Parallel()
	relay := relaytest.Start(t)
	topic := relaytest.NewTopic()
	table, guest := connect(t, relay), connect(t, relay)
	table.retain(topic, "sealed")
	guest.subscribe(topic)
	for name, packet := range map[string]packets.ControlPacket{
		"everything":    relaytest.Subscription("#"),
		"every table":   relaytest.Subscription("sanqi/+"),
		"another topic": relaytest.Message("chat", []byte("hello")),
		"too large":     relaytest.Message(topic, []byte(largestMessage+"x")),
	} {
		t.Run(name, func(t *testing.T) {
			stranger := connect(t, relay)
			_ = stranger.Send(packet) // The relay may hang up before the end.
			stranger.expectHangUp()
		})
	}
	table.retain(topic, largestMessage)
	guest.expect(largestMessage)
}

func TestAGreetingIsRefusedWithACode(t *testing.T) {
	t.Parallel()
	client, err := relaytest.Dial(relaytest.Start(t).URL())
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close()
	greeting := relaytest.Greeting()
	greeting.CleanSession = false
	if code, err := client.Greet(greeting); code != packets.ErrRefusedNotAuthorised {
		t.Errorf("got the code %d and the error %v", code, err)
	}
}

func TestNoDeviceEndsAnothersSessionByNamingIt(t *testing.T) {
	t.Parallel()
	relay := relaytest.Start(t)
	greeting := relaytest.Greeting()
	var twins []device
	for range 2 {
		twins = append(twins, connectAs(t, relay, greeting))
	}
	for _, twin := range twins {
		twin.sync()
	}
}

func TestASilentDeviceIsDropped(t *testing.T) {
	t.Parallel()
	greeting := relaytest.Greeting()
	greeting.Keepalive = 1
	connectAs(t, relaytest.Start(t), greeting).expectHangUp()
}

func TestADeviceThatFallsBehindIsDropped(t *testing.T) {
	t.Parallel()
	relay := relaytest.Start(t)
	topic := relaytest.NewTopic()
	sleeper := connect(t, relay)
	sleeper.subscribe(topic)
	const senders, burst = 16, 12 // far more than the limit and the system's buffers hold
	for range senders {
		table := connect(t, relay)
		for range burst {
			table.send(relaytest.Message(topic, []byte(largestMessage)))
		}
		table.sync()
	}
	if messages, err := ping(sleeper.Client); err == nil {
		t.Errorf("it is still connected, and got %d messages", len(messages))
	}
}

func TestSubscriptionsAreLimited(t *testing.T) {
	t.Parallel()
	guest := connect(t, relaytest.Start(t))
	for range 32 {
		guest.subscribe(relaytest.NewTopic())
	}
	guest.send(relaytest.Subscription(relaytest.NewTopic()))
	packet, err := guest.Receive()
	if answer, ok := packet.(*packets.SubackPacket); !ok || !slices.Equal(answer.ReturnCodes, []byte{0x80}) {
		t.Errorf("got %v and the error %v, want a refusal", packet, err)
	}
}

func TestAFullRelayTakesADeviceOnceAnotherHasLeft(t *testing.T) {
	t.Parallel()
	relay := relaytest.Start(t, "-connections", "1")
	var first *relaytest.Client
	isTaken := func() bool {
		var err error
		first, err = relaytest.Connect(relay.URL())
		return err == nil
	}
	eventually(t, "one device is taken", isTaken)
	if _, err := relaytest.Connect(relay.URL()); err == nil || !strings.Contains(err.Error(), "503") {
		t.Errorf("the second got %v", err)
	}
	first.Close()
	eventually(t, "another is taken", isTaken)
	first.Close()
}
