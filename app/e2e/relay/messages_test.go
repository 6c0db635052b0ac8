//go:build unix

package relay

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/eclipse/paho.mqtt.golang/packets"

	"sanqi/app/internal/browsertest/relaytest"
)

func TestBothBrokersPassRetainAndDelete(t *testing.T) {
	t.Parallel()
	brokers := map[string]func(testing.TB) *relaytest.Relay{
		"embedded": func(t testing.TB) *relaytest.Relay {
			t.Helper()
			return relaytest.Start(t)
		},
		"mosquitto": relaytest.StartMosquitto,
	}
	for name, start := range brokers {
		t.Run(name, func(t *testing.T) {
			relay := start(t)
			topic := relaytest.NewTopic()
			table, guest := connect(t, relay), connect(t, relay)
			guest.subscribe(topic)

			table.retain(topic, "first move")
			table.retain(topic, "second move")
			table.send(relaytest.Message(relaytest.NewTopic(), []byte("for another")))
			table.send(relaytest.Message(topic, []byte("poll")))
			guest.expect("first move")
			guest.expect("second move")
			guest.expect("poll")
			eventually(t, "a late guest gets only the last move", func() bool {
				return slices.Equal(retainedAt(relay, topic), []string{"second move"})
			})

			table.retain(topic, "")
			eventually(t, "the move is deleted", func() bool { return len(connect(t, relay).subscribe(topic)) == 0 })
		})
	}
}

func TestRetainedMessagesOutlastAKill(t *testing.T) {
	t.Parallel()
	relay := relaytest.Start(t)
	table := connect(t, relay)
	var topics, want []string
	for i := range 30 {
		topics = append(topics, relaytest.NewTopic())
		want = append(want, fmt.Sprint("move ", i))
		table.retain(topics[i], want[i])
	}
	relay.Kill()
	table.expectHangUp()
	relay.Restart()
	if got := connect(t, relay).subscribe(topics...); !slices.Equal(got, want) {
		t.Errorf("the first subscriber got %d of %d messages: %q", len(got), len(want), got)
	}
}

func TestADevicesLastWordsArePassedOn(t *testing.T) {
	t.Parallel()
	relay := relaytest.Start(t)
	topic := relaytest.NewTopic()
	table, guest := connect(t, relay), connect(t, relay)
	guest.subscribe(topic)
	table.send(relaytest.Retained(topic, []byte("leaving")))
	table.send(packets.NewControlPacket(packets.Disconnect))
	table.Close()
	guest.expect("leaving")
}

func TestRetainedMessagesExpire(t *testing.T) {
	t.Parallel()
	relay := relaytest.Start(t, "-expiry", "1s")
	table := connect(t, relay)
	// Each try takes a new topic, since NATS keeps a message that was read in a cache for two minutes.
	var unread []string
	for range 30 {
		topic := relaytest.NewTopic()
		table.retain(topic, "old")
		unread = append(unread, topic)
	}
	for _, topic := range unread {
		time.Sleep(time.Second)
		if len(connect(t, relay).subscribe(topic)) == 0 {
			return
		}
	}
	t.Error("no message expired")
}

func TestAFullStoreDropsTheOldest(t *testing.T) {
	t.Parallel()
	relay := relaytest.Start(t, "-store", "1")
	table := connect(t, relay)
	var topics []string
	for range 12 {
		topic := relaytest.NewTopic()
		table.retain(topic, strings.Repeat("x", 200<<10))
		topics = append(topics, topic)
	}
	eventually(t, "the newest five are kept", func() bool { return len(retainedAt(relay, topics[7:]...)) == 5 })
	if got := connect(t, relay).subscribe(topics[:7]...); len(got) > 0 {
		t.Errorf("%d of the oldest are still kept", len(got))
	}
}
