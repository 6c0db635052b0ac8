package relay

import (
	"bytes"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/eclipse/paho.mqtt.golang/packets"

	"sanqi/app/internal/browsertest/relaytest"
)

// innerPorts returns the addresses on which the relay's process listens, other than its own. All must be on loopback.
func innerPorts(t *testing.T, relay *relaytest.Relay) (addrs []string) {
	t.Helper()
	process := fmt.Sprint("/proc/", relay.PID())
	files, _ := filepath.Glob(process + "/fd/*")
	isOpen := map[string]bool{}
	for _, file := range files {
		target, _ := os.Readlink(file)
		isOpen[target] = true
	}
	ipv4, _ := os.ReadFile(process + "/net/tcp")
	ipv6, _ := os.ReadFile(process + "/net/tcp6")
	for line := range strings.Lines(string(ipv4) + string(ipv6)) {
		const local, state, inode, listening = 1, 3, 9, "0A"
		fields := strings.Fields(line)
		if fields[state] != listening || !isOpen["socket:["+fields[inode]+"]"] {
			continue
		}
		var port int
		if _, err := fmt.Sscanf(fields[local], "0100007F:%X", &port); err != nil {
			t.Fatalf("the relay listens on %s, which is not 127.0.0.1", fields[local])
		}
		if addr := fmt.Sprint("127.0.0.1:", port); addr != relay.Addr {
			addrs = append(addrs, addr)
		}
	}
	return addrs
}

// answerTo returns all that a port says to a greeting before it hangs up.
func answerTo(t *testing.T, addr string, greet func(io.Writer) error) *bytes.Buffer {
	t.Helper()
	conn, err := net.Dial("tcp", addr)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(time.Minute))
	if err := greet(conn); err != nil {
		t.Fatal(err)
	}
	answer, _ := io.ReadAll(conn)
	return bytes.NewBuffer(answer)
}

func TestTheBrokersOnePortIsOnLoopbackAndNeedsAPassword(t *testing.T) {
	t.Parallel()
	ports := innerPorts(t, relaytest.Start(t))
	if len(ports) != 1 {
		t.Fatalf("the relay also listens on %v", ports)
	}
	packet, err := packets.ReadPacket(answerTo(t, ports[0], relaytest.Greeting().Write))
	if answer, ok := packet.(*packets.ConnackPacket); !ok || answer.ReturnCode != packets.ErrRefusedNotAuthorised {
		t.Errorf("got %v and the error %v", packet, err)
	}
}

func TestAClustersPortsNeedAPassword(t *testing.T) {
	t.Parallel()
	greet := func(w io.Writer) error {
		_, err := io.WriteString(w, `CONNECT {"user":"relay","pass":"wrong"}`+"\r\n")
		return err
	}
	ports := innerPorts(t, relaytest.StartCluster(t)[0])
	refusals := 0
	for _, port := range ports {
		refusals += strings.Count(answerTo(t, port, greet).String(), "Authorization Violation")
	}
	// One is for routes and one for NATS's clients. The third speaks only MQTT.
	if len(ports) != 3 || refusals != 2 {
		t.Errorf("of %v, %d refuse a wrong password", ports, refusals)
	}
}
