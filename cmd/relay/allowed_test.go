//go:build !js

package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/eclipse/paho.mqtt.golang/packets"
)

const topic = "sanqi/0123456789abcdef0123456789abcdef"

func publication(topic string, size int) *packets.PublishPacket {
	p := packets.NewControlPacket(packets.Publish).(*packets.PublishPacket)
	p.TopicName = topic
	p.Payload = make([]byte, size)
	return p
}

func subscription(topics ...string) *packets.SubscribePacket {
	p := packets.NewControlPacket(packets.Subscribe).(*packets.SubscribePacket)
	p.MessageID = 1
	p.Topics = topics
	p.Qoss = make([]byte, len(topics))
	return p
}

func unsubscription(topics ...string) *packets.UnsubscribePacket {
	p := packets.NewControlPacket(packets.Unsubscribe).(*packets.UnsubscribePacket)
	p.MessageID = 1
	p.Topics = topics
	return p
}

// pageGreeting returns the CONNECT that the page sends.
func pageGreeting() *packets.ConnectPacket {
	p := packets.NewControlPacket(packets.Connect).(*packets.ConnectPacket)
	p.ProtocolName = "MQTT"
	p.ProtocolVersion = mqtt311
	p.CleanSession = true
	p.Keepalive = 30
	p.ClientIdentifier = "sanqi1"
	return p
}

func TestOnlySanqisTopicsAreAllowed(t *testing.T) {
	others := []string{
		"", "#", "+/+", "sanqi/#", "sanqi/+", "sanqi/*", "sanqi/>", "sanqi/", "$SYS/#", "$JS/API/INFO",
		topic + "/#", topic + "0", topic + "\n", topic[:len(topic)-1], "/" + topic, strings.ToUpper(topic),
	}
	for _, name := range append(others, topic) {
		for _, packet := range []packets.ControlPacket{publication(name, 1), subscription(topic, name), unsubscription(topic, name)} {
			if got := allowed(packet); got != (name == topic) {
				t.Errorf("%T for %q: got %v", packet, name, got)
			}
		}
	}
}

func TestPacketsThatThePageNeverSendsAreRefused(t *testing.T) {
	stored, storedFor := publication(topic, 1), subscription(topic)
	stored.Qos = 1
	storedFor.Qoss[0] = 1
	for name, packet := range map[string]packets.ControlPacket{
		"a message at QoS 1":      stored,
		"a subscription at QoS 1": storedFor,
		"no topics":               subscription(),
		"too many topics":         subscription(slices.Repeat([]string{topic}, maxSubscriptions+1)...),
		"a second greeting":       pageGreeting(),
		"an acknowledgement":      packets.NewControlPacket(packets.Puback),
	} {
		if allowed(packet) {
			t.Errorf("it allows %s", name)
		}
	}
}

func TestOnlyAGreetingLikeThePagesIsAccepted(t *testing.T) {
	if code := verdict(pageGreeting()); code != packets.Accepted {
		t.Errorf("the page gets the code %d", code)
	}
	for name, change := range map[string]func(*packets.ConnectPacket){
		"MQTT 5":            func(p *packets.ConnectPacket) { p.ProtocolVersion = 5 },
		"another protocol":  func(p *packets.ConnectPacket) { p.ProtocolName = "MQIsdp" },
		"a lasting session": func(p *packets.ConnectPacket) { p.CleanSession = false },
		"a will":            func(p *packets.ConnectPacket) { p.WillFlag = true },
		"no keep-alive":     func(p *packets.ConnectPacket) { p.Keepalive = 0 },
		"a long keep-alive": func(p *packets.ConnectPacket) { p.Keepalive = maxKeepAlive + 1 },
	} {
		greeting := pageGreeting()
		change(greeting)
		if verdict(greeting) == packets.Accepted {
			t.Errorf("it accepts %s", name)
		}
	}
}
