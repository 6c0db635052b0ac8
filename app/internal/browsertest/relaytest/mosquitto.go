//go:build unix

package relaytest

import (
	"fmt"
	"net"
	"os"
	"os/user"
	"path/filepath"
	"testing"
)

// Naming the present user keeps root from becoming another, which would outlive the test.
// Mosquitto 2.0 does not start with a WebSocket listener alone, so it also gets a socket file.
const mosquittoConfig = `user %s
allow_anonymous true
listener 0 mqtt.sock
listener %s %s
protocol websockets
socket_domain ipv4
`

// StartMosquitto starts Debian's mosquitto, which forgets its retained messages when it is killed.
// Without that program the test is skipped, or fails if SANQI_ALL_TOOLS is set.
func StartMosquitto(t testing.TB) *Relay {
	t.Helper()
	program := Tool(t, "mosquitto")
	me, err := user.Current()
	if err != nil {
		t.Fatal(err)
	}
	r := newBroker(t)
	host, port, _ := net.SplitHostPort(r.Addr)
	config := filepath.Join(t.TempDir(), "mosquitto.conf")
	if err := os.WriteFile(config, fmt.Appendf(nil, mosquittoConfig, me.Username, port, host), 0o600); err != nil {
		t.Fatal(err)
	}
	r.command = []string{program, "-c", config}
	r.Restart()
	return r
}
