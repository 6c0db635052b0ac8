//go:build unix

package relay

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/eclipse/paho.mqtt.golang/packets"

	"sanqi/app/internal/browsertest/relaytest"
)

const nginxConfig = `daemon off;
master_process off;
pid pid;
events {}
http {
	access_log off;
	client_body_temp_path body;
	proxy_temp_path proxy;
	fastcgi_temp_path fastcgi;
	uwsgi_temp_path uwsgi;
	scgi_temp_path scgi;
	server {
		listen %s ssl;
		ssl_certificate certificate.pem;
		ssl_certificate_key certificate.pem;
		%s
	}
}
`

func TestTheDocsNginxLinesCarryWSS(t *testing.T) {
	t.Parallel()
	relay := relaytest.Start(t)
	// A test server comes with a self-signed certificate, and a client that trusts it.
	selfSigned := httptest.NewTLSServer(nil)
	defer selfSigned.Close()
	lines := strings.ReplaceAll(documentedNginxLines(t), "127.0.0.1:8380", relay.Addr)
	addr := startNginx(t, selfSigned.TLS.Certificates[0], lines)

	var socket *websocket.Conn
	eventually(t, "nginx passes a WebSocket on", func() bool {
		options := &websocket.DialOptions{HTTPClient: selfSigned.Client(), Subprotocols: []string{"mqtt"}}
		socket, _, _ = websocket.Dial(t.Context(), "wss://"+addr+"/sanqi/mqtt", options)
		return socket != nil
	})
	defer func() { _ = socket.CloseNow() }()
	guest := device{&relaytest.Client{Conn: websocket.NetConn(t.Context(), socket, websocket.MessageBinary)}, t}
	if code, err := guest.Greet(relaytest.Greeting()); code != packets.Accepted || err != nil {
		t.Fatalf("the greeting got the code %d and the error %v", code, err)
	}
	topic := relaytest.NewTopic()
	guest.subscribe(topic)
	guest.send(relaytest.Message(topic, []byte(largestMessage)))
	guest.expect(largestMessage)
}

func documentedNginxLines(t *testing.T) string {
	t.Helper()
	page, err := os.ReadFile("../../../docs/reference/relay.md")
	if err != nil {
		t.Fatal(err)
	}
	block := regexp.MustCompile("```nginx\n([^`]*)```").FindSubmatch(page)
	if block == nil {
		t.Fatal("the page has no lines for nginx")
	}
	return string(block[1])
}

// startNginx serves HTTPS with some lines in its server block, and returns its HOST:PORT.
func startNginx(t *testing.T, certificate tls.Certificate, lines string) string {
	t.Helper()
	program := relaytest.Tool(t, "nginx")
	key, err := x509.MarshalPKCS8PrivateKey(certificate.PrivateKey)
	if err != nil {
		t.Fatal(err)
	}
	both := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate.Certificate[0]})
	both = append(both, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})...)
	addr := relaytest.FreeAddr(t)
	folder := t.TempDir()
	for name, content := range map[string][]byte{"certificate.pem": both, "nginx.conf": fmt.Appendf(nil, nginxConfig, addr, lines)} {
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	nginx := exec.CommandContext(t.Context(), program, "-p", folder, "-c", "nginx.conf", "-e", "stderr")
	nginx.Stderr = t.Output()
	if err := nginx.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = nginx.Wait() }) // The end of the test's context kills it.
	return addr
}
