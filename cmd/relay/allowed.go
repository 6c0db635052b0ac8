//go:build !js

package main

import (
	"regexp"
	"slices"

	"github.com/eclipse/paho.mqtt.golang/packets"
)

// mqtt311 is the protocol level of MQTT 3.1.1.
const mqtt311 = 4

// NATS's permissions cannot say this: one that allows every table's topic also allows the wildcard for them all.
var sanqiTopic = regexp.MustCompile(`^sanqi/[0-9a-f]{32}$`)

func foreign(topic string) bool { return !sanqiTopic.MatchString(topic) }

func allowedTopics(topics []string) bool {
	return len(topics) > 0 && len(topics) <= maxSubscriptions && !slices.ContainsFunc(topics, foreign)
}

// verdict returns the CONNACK code for a device's first packet.
func verdict(greeting *packets.ConnectPacket) byte {
	switch {
	case greeting.ProtocolName != "MQTT" || greeting.ProtocolVersion != mqtt311:
		return packets.ErrRefusedBadProtocolVersion
	case !greeting.CleanSession || greeting.WillFlag:
		return packets.ErrRefusedNotAuthorised
	case greeting.Keepalive == 0 || greeting.Keepalive > maxKeepAlive:
		return packets.ErrRefusedNotAuthorised
	}
	return packets.Accepted
}

// allowed reports whether a device may send the packet once it is connected.
// A QoS above 0 is refused because NATS would store each such message, outside the limits.
func allowed(packet packets.ControlPacket) bool {
	switch p := packet.(type) {
	case *packets.PublishPacket:
		return p.Qos == 0 && !foreign(p.TopicName)
	case *packets.SubscribePacket:
		aboveZero := func(qos byte) bool { return qos > 0 }
		return allowedTopics(p.Topics) && !slices.ContainsFunc(p.Qoss, aboveZero)
	case *packets.UnsubscribePacket:
		return allowedTopics(p.Topics)
	case *packets.PingreqPacket, *packets.DisconnectPacket:
		return true
	}
	return false
}
