//go:build !js

// Relay passes sealed messages between the devices at a table, until it is
// interrupted. It is NATS's own server, speaking MQTT, behind a guard that lets
// through only what Sanqi needs. Run it with -h for its flags.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"
)

func main() {
	settings, err := parseFlags(os.Args[1:], os.Stderr)
	if errors.Is(err, flag.ErrHelp) {
		return
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "relay:", err)
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err = run(ctx, settings, os.Stdout)
	stop()
	if err != nil && !errors.Is(err, context.Canceled) {
		fmt.Fprintln(os.Stderr, "relay:", err)
		os.Exit(1)
	}
}

// run relays until ctx ends.
func run(ctx context.Context, s settings, stdout io.Writer) error {
	// Listening comes first, so that a device that returns early waits and is not turned away.
	listener, err := net.Listen("tcp", s.addr)
	if errors.Is(err, syscall.EADDRINUSE) {
		return fmt.Errorf("%s is taken by another program; choose another port with -addr HOST:PORT", s.addr)
	} else if err != nil {
		return err
	}
	defer listener.Close()
	lock, err := lockFolder(s.data)
	if err != nil {
		return err
	}
	defer lock.Close()

	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	broker, err := startBroker(ctx, s, fail)
	if err != nil {
		return err
	}
	defer broker.stop()
	if err := prepareStore(ctx, broker, s); err != nil {
		return err
	}

	routes := http.NewServeMux()
	routes.Handle("GET /mqtt", newGuard(broker, s.connections))
	server := &http.Server{
		Handler:        routes,
		ReadTimeout:    greetingTime,
		WriteTimeout:   greetingTime,
		IdleTimeout:    time.Second,
		MaxHeaderBytes: 32 << 10,
	}
	defer server.Close()
	go func() { fail(server.Serve(listener)) }()
	// make run reads the address from this line.
	fmt.Fprintf(stdout, "The relay is at ws://%s/mqtt\n", listener.Addr())
	<-ctx.Done()
	return context.Cause(ctx)
}
