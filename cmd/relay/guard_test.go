//go:build !js

package main

import (
	"bytes"
	"io"
	"net"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/eclipse/paho.mqtt.golang/packets"
)

func encode(all ...packets.ControlPacket) []byte {
	var encoded bytes.Buffer
	for _, packet := range all {
		_ = packet.Write(&encoded) // A bytes.Buffer does not fail.
	}
	return encoded.Bytes()
}

// simulated returns how long f takes by a simulated clock.
func simulated(t *testing.T, f func(*testing.T)) (taken time.Duration) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		f(t)
		taken = time.Since(start)
	})
	return taken
}

func TestAFastDeviceIsSlowedAndLosesNothing(t *testing.T) {
	small := encode(publication(topic, 1))
	large := encode(publication(topic, 256<<10))
	for name, test := range map[string]struct {
		sent []byte
		want time.Duration
	}{
		"a burst of packets":    {bytes.Repeat(small, packetBurst), 0},
		"more packets":          {bytes.Repeat(small, packetBurst+3*packetsPerSecond), 3 * time.Second},
		"news for a full table": {bytes.Repeat(large, 12), 0},
		"more bytes":            {bytes.Repeat(large, 26), 10 * time.Second},
	} {
		var passed bytes.Buffer
		taken := simulated(t, func(t *testing.T) { passToBroker(t.Context(), &passed, bytes.NewReader(test.sent)) })
		if taken.Round(time.Second/10) != test.want || !bytes.Equal(passed.Bytes(), test.sent) {
			t.Errorf("%s: %d of %d bytes passed in %v, want %v", name, passed.Len(), len(test.sent), taken, test.want)
		}
	}
}

func TestADeviceThatNeverGreetsIsDropped(t *testing.T) {
	taken := simulated(t, func(t *testing.T) {
		device, _ := net.Pipe()
		if _, accepted := readGreeting(device); accepted {
			t.Error("it was accepted")
		}
	})
	if taken != greetingTime {
		t.Errorf("it was dropped after %v", taken)
	}
}

func TestALongGreetingIsNotRead(t *testing.T) {
	device, far := net.Pipe()
	defer device.Close()
	greeting := pageGreeting()
	greeting.ClientIdentifier = strings.Repeat("x", maxGreeting)
	go func() { _ = greeting.Write(far) }()
	if _, accepted := readGreeting(device); accepted {
		t.Error("it was accepted")
	}
}

func TestADeviceThatTakesNothingIsDropped(t *testing.T) {
	taken := simulated(t, func(*testing.T) {
		device, _ := net.Pipe()
		session, broker := net.Pipe()
		go func() { _, _ = io.WriteString(broker, "news") }()
		passToDevice(device, session)
	})
	if taken != stallTime {
		t.Errorf("it was dropped after %v", taken)
	}
}

// Whatever a device sends, the broker gets only whole packets that are allowed.
func FuzzPassToBroker(f *testing.F) {
	f.Add(encode(subscription(topic), publication(topic, 9), unsubscription(topic), packets.NewControlPacket(packets.Pingreq)))
	f.Add(encode(publication(topic, 0), subscription("#")))
	f.Add(encode(pageGreeting()))
	f.Fuzz(func(t *testing.T, sent []byte) {
		var passed bytes.Buffer
		simulated(t, func(t *testing.T) { passToBroker(t.Context(), &passed, bytes.NewReader(sent)) })
		for passed.Len() > 0 {
			if packet, err := packets.ReadPacket(&passed); err != nil || !allowed(packet) {
				t.Fatalf("the broker got %v, with the error %v", packet, err)
			}
		}
	})
}
