//go:build !js

package main

import (
	"context"
	"crypto/rand"
	"fmt"
	"log"
	"net"
	"net/url"
	"strconv"
	"time"

	"github.com/eclipse/paho.mqtt.golang/packets"
	"github.com/nats-io/nats-server/v2/server"
)

const (
	loopback = "127.0.0.1"
	userName = "relay"
)

// A broker is the embedded NATS server. It takes MQTT only from a socket, so it
// listens on loopback, and asks for a password that never leaves this process.
type broker struct {
	server   *server.Server
	addr     string
	password string
}

// startBroker calls fail if the server meets an error that it cannot outlive.
func startBroker(ctx context.Context, s settings, fail func(error)) (*broker, error) {
	b := &broker{password: rand.Text()}
	options := brokerOptions(s, b.password)
	var err error
	b.server, err = server.NewServer(options)
	if err != nil {
		return nil, err
	}
	b.server.SetLogger(brokerLog{s.verbose, fail}, false, false)
	go b.server.Start()
	for !b.server.ReadyForConnections(100 * time.Millisecond) {
		if ctx.Err() != nil {
			b.stop()
			return nil, context.Cause(ctx)
		}
	}
	b.addr = net.JoinHostPort(loopback, strconv.Itoa(options.MQTT.Port))
	return b, nil
}

func brokerOptions(s settings, password string) *server.Options {
	options := &server.Options{
		ServerName:    s.name,
		DontListen:    true,
		NoSigs:        true,
		Username:      userName,
		Password:      password,
		JetStream:     true,
		StoreDir:      s.data,
		MaxPending:    maxUnread,
		WriteDeadline: stallTime,
		MaxSubs:       maxSubscriptions,
		MQTT: server.MQTTOpts{
			Host:           loopback,
			Port:           server.RANDOM_PORT,
			AuthTimeout:    greetingTime.Seconds(),
			StreamReplicas: s.copies(),
		},
	}
	if !s.clustered() {
		return options
	}
	// NATS opens its routes only after its port for clients.
	options.DontListen = false
	options.Host = loopback
	options.Port = server.RANDOM_PORT
	options.ReconnectErrorReports = 60 // attempts, so that a dead peer does not fill the log
	options.Cluster = server.ClusterOpts{
		Name:     "sanqi",
		Host:     s.cluster.Addr().String(),
		Port:     int(s.cluster.Port()),
		Username: userName,
		Password: s.secret,
	}
	for _, peer := range s.peers {
		route := &url.URL{Scheme: "nats", User: url.UserPassword(userName, s.secret), Host: peer}
		options.Routes = append(options.Routes, route)
	}
	return options
}

// connect opens a clean MQTT session. The broker's answer is the first thing to read.
// The ID is always a new one, so that no device can end another's session by naming it.
func (b *broker) connect(keepAlive uint16) (net.Conn, error) {
	conn, err := net.DialTimeout("tcp", b.addr, greetingTime)
	if err != nil {
		return nil, err
	}
	greeting := packets.ConnectPacket{
		FixedHeader:      packets.FixedHeader{MessageType: packets.Connect},
		ProtocolName:     "MQTT",
		ProtocolVersion:  mqtt311,
		CleanSession:     true,
		Keepalive:        keepAlive,
		ClientIdentifier: rand.Text(),
		UsernameFlag:     true,
		Username:         userName,
		PasswordFlag:     true,
		Password:         []byte(b.password),
	}
	if err := greeting.Write(conn); err != nil {
		_ = conn.Close()
		return nil, err
	}
	return conn, nil
}

func (b *broker) stop() {
	b.server.Shutdown()
	b.server.WaitForShutdown()
}

// brokerLog prints NATS's log. NATS's own logger would exit from inside the library.
type brokerLog struct {
	verbose bool
	fail    func(error)
}

func (l brokerLog) Fatalf(format string, v ...any) { l.fail(fmt.Errorf(format, v...)) }
func (l brokerLog) Errorf(format string, v ...any) { log.Printf(format, v...) }
func (l brokerLog) Warnf(format string, v ...any)  { l.Noticef(format, v...) }
func (l brokerLog) Debugf(string, ...any)          {}
func (l brokerLog) Tracef(string, ...any)          {}

func (l brokerLog) Noticef(format string, v ...any) {
	if l.verbose {
		log.Printf(format, v...)
	}
}
