//go:build !js

package main

import (
	"net/http"
	"net/http/httptest"
	"os/exec"
	"regexp"
	"testing"

	"github.com/coder/websocket"
)

// echo stands in for a relay, and sends back one message.
func echo(w http.ResponseWriter, r *http.Request) {
	socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{Subprotocols: []string{"mqtt"}})
	if err != nil {
		return
	}
	defer func() { _ = socket.CloseNow() }()
	kind, message, _ := socket.Read(r.Context())
	_ = socket.Write(r.Context(), kind, append([]byte(r.URL.Path+" "), message...))
}

func TestAWebSocketIsPassedOnToTheRelay(t *testing.T) {
	relay := httptest.NewServer(http.HandlerFunc(echo))
	defer relay.Close()
	site := httptest.NewServer(withRelay(newHandler(testSite()), relay.Listener.Addr().String()))
	defer site.Close()

	socket, _, err := websocket.Dial(t.Context(), site.URL+"/mqtt", &websocket.DialOptions{Subprotocols: []string{"mqtt"}}) //nolint:bodyclose // The library closes it.
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = socket.CloseNow() }()
	if err := socket.Write(t.Context(), websocket.MessageBinary, []byte("move")); err != nil {
		t.Fatal(err)
	}
	_, answer, err := socket.Read(t.Context())
	if string(answer) != "/mqtt move" || socket.Subprotocol() != "mqtt" {
		t.Errorf("got %q over %q, and the error %v", answer, socket.Subprotocol(), err)
	}
}

func TestWithoutARelayOnlyItsPathFails(t *testing.T) {
	if w := ask(newHandler(testSite()), "GET", "/mqtt"); w.Code != http.StatusNotFound {
		t.Errorf("with none named, got %d", w.Code)
	}
	stopped := httptest.NewServer(nil)
	stopped.Close()
	h := withRelay(newHandler(testSite()), stopped.Listener.Addr().String())
	for target, want := range map[string]int{"/mqtt": http.StatusBadGateway, "/mqtt/more": http.StatusNotFound, "/": http.StatusOK} {
		if w := ask(h, "GET", target); w.Code != want {
			t.Errorf("with one that has stopped, %s gave %d, want %d", target, w.Code, want)
		}
	}
}

func TestARelayIsNamedByHostAndPort(t *testing.T) {
	for text, want := range map[string]bool{
		"127.0.0.1:8380": true, "[::1]:8380": true, "localhost:8380": true,
		"8380": false, "localhost": false, "localhost:http": false, "ws://localhost:8380": false, "localhost:8380/mqtt": false,
	} {
		if isHostAndPort(text) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func TestServeLinksNoBroker(t *testing.T) {
	imports, err := exec.Command("go", "list", "-buildvcs=false", "-deps", ".").Output()
	if err != nil {
		t.Fatal(err)
	}
	if found := regexp.MustCompile(`.*(nats|mqtt).*`).Find(imports); found != nil {
		t.Errorf("it imports %s", found)
	}
}
