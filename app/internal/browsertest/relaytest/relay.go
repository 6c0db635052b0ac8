//go:build unix

// Package relaytest runs relays for tests, each as a process of its own on a
// free loopback port, until the test ends.
package relaytest

import (
	"crypto/rand"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// patience is how long anything may take on a busy machine.
const patience = 90 * time.Second

// A Relay is a running broker that speaks MQTT over WebSocket at /mqtt.
type Relay struct {
	// Addr is its HOST:PORT.
	Addr string

	t       testing.TB
	command []string
	env     []string
	log     string // the file that has its output
	process *os.Process
	exited  chan struct{}
}

// Start starts cmd/relay, with any further flags, and waits until it answers.
func Start(t testing.TB, flags ...string) *Relay {
	t.Helper()
	r := newRelay(t, flags)
	r.Restart()
	return r
}

// StartCluster starts three relays as one cluster, and waits until all answer.
func StartCluster(t testing.TB) []*Relay {
	t.Helper()
	secret := rand.Text()
	routes := []string{FreeAddr(t), FreeAddr(t), FreeAddr(t)}
	var relays []*Relay
	for i, route := range routes {
		peers := slices.Concat(routes[:i], routes[i+1:])
		r := newRelay(t, []string{"-cluster", route, "-peers", strings.Join(peers, ",")})
		r.env = []string{"SANQI_RELAY_SECRET=" + secret}
		r.launch()
		relays = append(relays, r)
	}
	for _, r := range relays {
		r.awaitAnswer()
	}
	return relays
}

func newRelay(t testing.TB, flags []string) *Relay {
	t.Helper()
	r := newBroker(t)
	r.command = append([]string{Program(t), "-addr", r.Addr, "-data", t.TempDir()}, flags...)
	return r
}

// newBroker returns a Relay that lacks only its command.
func newBroker(t testing.TB) *Relay {
	t.Helper()
	r := &Relay{Addr: FreeAddr(t), t: t, log: filepath.Join(t.TempDir(), "log")}
	t.Cleanup(func() {
		if output, _ := os.ReadFile(r.log); t.Failed() && len(output) > 0 {
			t.Logf("the relay at %s printed:\n%.8000s", r.Addr, output)
		}
	})
	return r
}

// URL returns the address that a page connects to.
func (r *Relay) URL() string { return "ws://" + r.Addr + "/mqtt" }

// PID returns the ID of the running process.
func (r *Relay) PID() int { return r.process.Pid }

// Kill ends the relay with SIGKILL, and waits until it has gone.
func (r *Relay) Kill() {
	if r.process == nil {
		return
	}
	_ = r.process.Kill() // It may have exited already.
	<-r.exited
	r.process = nil
}

// Restart kills the relay if it is running, starts it on the same port and data, and waits until it answers.
func (r *Relay) Restart() {
	r.t.Helper()
	r.Kill()
	r.launch()
	r.awaitAnswer()
}

func (r *Relay) launch() {
	r.t.Helper()
	log, err := os.OpenFile(r.log, os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	if err != nil {
		r.t.Fatal(err)
	}
	defer log.Close()
	command := exec.Command(r.command[0], r.command[1:]...)
	command.Dir = filepath.Dir(r.log)
	command.Env = append(os.Environ(), r.env...)
	command.Stdout = log
	command.Stderr = log
	command.SysProcAttr = dieWithParent()
	if err := command.Start(); err != nil {
		r.t.Fatal(err)
	}
	exited := make(chan struct{})
	go func() {
		_ = command.Wait() // Being killed is its usual end.
		close(exited)
	}()
	r.process = command.Process
	r.exited = exited
	r.t.Cleanup(r.Kill)
}

func (r *Relay) awaitAnswer() {
	r.t.Helper()
	deadline := time.After(patience)
	for {
		client, err := Connect(r.URL())
		if err == nil {
			client.Close()
			return
		}
		select {
		case <-r.exited:
			r.t.Fatalf("the relay at %s exited", r.Addr)
		case <-deadline:
			r.t.Fatalf("the relay at %s does not answer: %v", r.Addr, err)
		case <-time.After(10 * time.Millisecond):
		}
	}
}
