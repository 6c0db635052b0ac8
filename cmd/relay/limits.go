//go:build !js

package main

import "time"

// The limits on one connection. docs/reference/relay.md states them.
const (
	maxPacket        = 260 << 10
	maxBody          = maxPacket - 4 // a packet of that size spends four bytes on its type and length
	maxGreeting      = 1 << 10
	maxSubscriptions = 32 // a table's device has one for each guest, and one more

	// A device that sends faster is slowed down, and loses nothing. The bursts
	// let a table's device send the largest message to each of twelve guests.
	packetsPerSecond = 100
	packetBurst      = 500
	bytesPerSecond   = 256 << 10
	byteBurst        = 4 << 20

	// A device that falls this far behind, or takes nothing for this long, is disconnected.
	maxUnread = 8 << 20
	stallTime = 30 * time.Second

	greetingTime = 10 * time.Second // for the HTTP request, and again for CONNECT
	maxKeepAlive = 120              // seconds
)
