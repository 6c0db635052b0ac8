//go:build unix

package relay

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"sanqi/app/internal/browsertest/relaytest"
)

func TestAClusterOutlivesAnyOneRelay(t *testing.T) {
	t.Parallel()
	killEachInTurn(t)
}

func TestARelayRestartsWhileAnotherIsDown(t *testing.T) {
	t.Parallel()
	relays := relaytest.StartCluster(t)
	relays[0].Kill()
	relays[1].Restart()
	awaitRetained(t, relays[2], relays[1], relaytest.NewTopic(), "move")
}

// BenchmarkFailover reports the longest wait after the death of one relay of three.
func BenchmarkFailover(b *testing.B) {
	b.ReportMetric(slices.Max(killEachInTurn(b)).Seconds(), "s-worst")
	b.ReportMetric(0, "ns/op")
}

// killEachInTurn kills and restarts each relay of a cluster, so whichever leads is among them.
// It returns how long the other two took each time to connect, pass on and retain again.
func killEachInTurn(t testing.TB) (waits []time.Duration) {
	t.Helper()
	relays := relaytest.StartCluster(t)
	for i, victim := range relays {
		left, right := relays[(i+1)%3], relays[(i+2)%3]
		before, after := relaytest.NewTopic(), relaytest.NewTopic()
		move := fmt.Sprint("move ", i)
		awaitRetained(t, victim, left, before, move)
		guest := connect(t, right)
		guest.subscribe(after)

		victim.Kill()
		killed := time.Now()
		awaitRetained(t, left, right, after, move)
		awaitRetained(t, right, left, relaytest.NewTopic(), move)
		guest.expect(move)
		eventually(t, "the dead relay's message is found", func() bool { return slices.Contains(retainedAt(right, before), move) })
		waits = append(waits, time.Since(killed))

		victim.Restart()
		eventually(t, "the relay has caught up", func() bool { return slices.Contains(retainedAt(victim, after), move) })
	}
	return waits
}

// awaitRetained repeats a message at one relay, as the page does, until a new subscriber at another gets it.
func awaitRetained(t testing.TB, from, to *relaytest.Relay, topic, text string) {
	t.Helper()
	eventually(t, "a message at "+from.Addr+" is retained at "+to.Addr, func() bool {
		client, err := relaytest.Connect(from.URL())
		if err != nil {
			return false
		}
		defer client.Close()
		_ = client.Send(relaytest.Retained(topic, []byte(text)))
		_, err = ping(client)
		return err == nil && slices.Contains(retainedAt(to, topic), text)
	})
}
