//go:build unix

package relaytest

import (
	"context"
	"crypto/rand"
	"fmt"
	"net"
	"time"

	"github.com/coder/websocket"
	"github.com/eclipse/paho.mqtt.golang/packets"
)

// A Client speaks MQTT to a relay a packet at a time. It sends no pings by itself.
type Client struct {
	// Conn carries the bytes of the WebSocket's binary frames.
	Conn net.Conn

	socket *websocket.Conn
}

// Dial opens the WebSocket at url, and sends nothing.
func Dial(url string) (*Client, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	socket, _, err := websocket.Dial(ctx, url, &websocket.DialOptions{Subprotocols: []string{"mqtt"}})
	if err != nil {
		return nil, err
	}
	return &Client{websocket.NetConn(context.Background(), socket, websocket.MessageBinary), socket}, nil
}

// Connect returns a client that the relay at url has accepted.
func Connect(url string) (*Client, error) {
	c, err := Dial(url)
	if err != nil {
		return nil, err
	}
	code, err := c.Greet(Greeting())
	if err == nil {
		err = packets.ConnErrors[code]
	}
	if err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

// Greet sends a CONNECT, and returns the code of its answer.
func (c *Client) Greet(greeting *packets.ConnectPacket) (byte, error) {
	if err := c.Send(greeting); err != nil {
		return 0, err
	}
	packet, err := c.Receive()
	if err != nil {
		return 0, err
	}
	answer, ok := packet.(*packets.ConnackPacket)
	if !ok {
		return 0, fmt.Errorf("the answer to CONNECT is %v", packet)
	}
	return answer.ReturnCode, nil
}

// Send sends a packet in one frame.
func (c *Client) Send(packet packets.ControlPacket) error { return packet.Write(c.Conn) }

// Receive waits for the next packet.
func (c *Client) Receive() (packets.ControlPacket, error) {
	_ = c.Conn.SetReadDeadline(time.Now().Add(patience))
	return packets.ReadPacket(c.Conn)
}

// Close drops the connection without a word, as a phone does.
func (c *Client) Close() { _ = c.socket.CloseNow() }

// NewTopic returns a random topic of the form that the page uses.
func NewTopic() string {
	var id [16]byte
	rand.Read(id[:])
	return fmt.Sprintf("sanqi/%x", id)
}

// Greeting returns a CONNECT like the page's, with the longest keep-alive that the relay allows.
func Greeting() *packets.ConnectPacket {
	p := packets.NewControlPacket(packets.Connect).(*packets.ConnectPacket)
	p.ProtocolName = "MQTT"
	p.ProtocolVersion = 4
	p.CleanSession = true
	p.Keepalive = 120
	p.ClientIdentifier = rand.Text()
	return p
}

// Subscription returns a SUBSCRIBE at QoS 0.
func Subscription(topics ...string) *packets.SubscribePacket {
	p := packets.NewControlPacket(packets.Subscribe).(*packets.SubscribePacket)
	p.MessageID = 1
	p.Topics = topics
	p.Qoss = make([]byte, len(topics))
	return p
}

// Message returns a PUBLISH at QoS 0.
func Message(topic string, payload []byte) *packets.PublishPacket {
	p := packets.NewControlPacket(packets.Publish).(*packets.PublishPacket)
	p.TopicName = topic
	p.Payload = payload
	return p
}

// Retained returns a PUBLISH at QoS 0 that the relay keeps.
func Retained(topic string, payload []byte) *packets.PublishPacket {
	p := Message(topic, payload)
	p.Retain = true
	return p
}
