//go:build unix

// Package relay tests cmd/relay from outside, as the devices at a table use it.
package relay

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/eclipse/paho.mqtt.golang/packets"

	"sanqi/app/internal/browsertest/relaytest"
)

// A device is a client whose every failure ends the test.
type device struct {
	*relaytest.Client
	t testing.TB
}

func connect(t testing.TB, relay *relaytest.Relay) device {
	t.Helper()
	return connectAs(t, relay, relaytest.Greeting())
}

func connectAs(t testing.TB, relay *relaytest.Relay, greeting *packets.ConnectPacket) device {
	t.Helper()
	client, err := relaytest.Dial(relay.URL())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(client.Close)
	if code, err := client.Greet(greeting); code != packets.Accepted || err != nil {
		t.Fatalf("the greeting got the code %d and the error %v", code, err)
	}
	return device{client, t}
}

func (d device) send(packet packets.ControlPacket) {
	d.t.Helper()
	if err := d.Send(packet); err != nil {
		d.t.Fatal(err)
	}
}

// sync returns the messages that came before the answer to a ping. The relay has then handled all that was sent.
func (d device) sync() []string {
	d.t.Helper()
	messages, err := ping(d.Client)
	if err != nil {
		d.t.Fatal(err)
	}
	return messages
}

func ping(client *relaytest.Client) (messages []string, err error) {
	if err := client.Send(packets.NewControlPacket(packets.Pingreq)); err != nil {
		return nil, err
	}
	for {
		packet, err := client.Receive()
		if err != nil {
			return nil, err
		}
		switch p := packet.(type) {
		case *packets.PublishPacket:
			messages = append(messages, string(p.Payload))
		case *packets.PingrespPacket:
			return messages, nil
		}
	}
}

// subscribe returns the topics' retained messages.
func (d device) subscribe(topics ...string) []string {
	d.t.Helper()
	d.send(relaytest.Subscription(topics...))
	return d.sync()
}

func (d device) retain(topic, text string) {
	d.t.Helper()
	d.send(relaytest.Retained(topic, []byte(text)))
	d.sync()
}

func (d device) expect(want string) {
	d.t.Helper()
	packet, err := d.Receive()
	if message, ok := packet.(*packets.PublishPacket); !ok || string(message.Payload) != want {
		d.t.Fatalf("got %.100v and the error %v, want the message %.100q", packet, err, want)
	}
}

func (d device) expectHangUp() {
	d.t.Helper()
	packet, err := d.Receive()
	if err == nil || errors.Is(err, context.DeadlineExceeded) {
		d.t.Fatalf("got %.100v and the error %v, want the connection closed", packet, err)
	}
}

// retainedAt returns what a new subscriber gets, or nothing if the relay will not have one yet.
func retainedAt(relay *relaytest.Relay, topics ...string) []string {
	client, err := relaytest.Connect(relay.URL())
	if err != nil {
		return nil
	}
	defer client.Close()
	if client.Send(relaytest.Subscription(topics...)) != nil {
		return nil
	}
	messages, _ := ping(client)
	return messages
}

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	deadline := time.Now().Add(time.Minute)
	for !holds() {
		if time.Now().After(deadline) {
			t.Fatal("waited in vain until " + what)
		}
		time.Sleep(20 * time.Millisecond)
	}
}
