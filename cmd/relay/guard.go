//go:build !js

package main

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"github.com/eclipse/paho.mqtt.golang/packets"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"
)

// A guard stands between each device's WebSocket and the broker. It does what NATS's
// settings cannot: it refuses wildcards, limits rates, and speaks nothing but MQTT.
type guard struct {
	broker *broker
	places *semaphore.Weighted
}

func newGuard(b *broker, connections int) guard {
	return guard{b, semaphore.NewWeighted(int64(connections))}
}

func (g guard) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !g.places.TryAcquire(1) {
		http.Error(w, "503 the relay is full", http.StatusServiceUnavailable)
		return
	}
	defer g.places.Release(1)
	socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{
		Subprotocols:   []string{"mqtt"},
		OriginPatterns: []string{"*"}, // The site may be on any host, and there is no cookie to misuse.
	})
	if err != nil {
		return // Accept has answered.
	}
	defer func() { _ = socket.CloseNow() }()
	ctx, hangUp := context.WithCancel(r.Context())
	defer hangUp()
	device := websocket.NetConn(ctx, socket, websocket.MessageBinary)

	keepAlive, accepted := readGreeting(device)
	if !accepted {
		return
	}
	session, err := g.broker.connect(keepAlive)
	if err != nil {
		return
	}
	defer session.Close()
	go func() {
		defer hangUp()
		passToDevice(device, session)
	}()
	passToBroker(ctx, session, device)
}

// readGreeting reads the device's CONNECT, and answers it only to refuse it.
func readGreeting(device net.Conn) (keepAlive uint16, accepted bool) {
	_ = device.SetDeadline(time.Now().Add(greetingTime))
	packet, err := packets.ReadPacketWithLimit(device, maxGreeting)
	greeting, isGreeting := packet.(*packets.ConnectPacket)
	if err != nil || !isGreeting {
		return 0, false
	}
	if code := verdict(greeting); code != packets.Accepted {
		refusal := packets.ConnackPacket{FixedHeader: packets.FixedHeader{MessageType: packets.Connack}, ReturnCode: code}
		_ = refusal.Write(device)
		return 0, false
	}
	_ = device.SetDeadline(time.Time{})
	return greeting.Keepalive, true
}

// passToBroker returns at the first packet that is not allowed. It writes each
// packet anew, so the broker cannot read it otherwise than the guard did.
func passToBroker(ctx context.Context, session io.Writer, device io.Reader) {
	from := bufio.NewReaderSize(device, 512) // Each read of a WebSocket allocates, and a header is read byte by byte.
	to := slowWriter{ctx, session, rate.NewLimiter(bytesPerSecond, byteBurst)}
	packetRate := rate.NewLimiter(packetsPerSecond, packetBurst)
	for {
		packet, err := packets.ReadPacketWithLimit(from, maxBody)
		if err != nil || !allowed(packet) {
			return
		}
		if err := packetRate.Wait(ctx); err != nil {
			return
		}
		if err := packet.Write(to); err != nil {
			return
		}
	}
}

// A slowWriter waits before each write until its rate allows that many bytes.
type slowWriter struct {
	ctx  context.Context
	to   io.Writer
	rate *rate.Limiter
}

func (w slowWriter) Write(data []byte) (int, error) {
	if err := w.rate.WaitN(w.ctx, len(data)); err != nil {
		return 0, err
	}
	return w.to.Write(data)
}

// passToDevice returns when either side has gone, or the device has stalled.
func passToDevice(device, session net.Conn) {
	buffer := make([]byte, 4<<10)
	for {
		n, err := session.Read(buffer)
		if err != nil {
			return
		}
		_ = device.SetWriteDeadline(time.Now().Add(stallTime))
		if _, err := device.Write(buffer[:n]); err != nil {
			return
		}
		_ = device.SetWriteDeadline(time.Time{})
	}
}
