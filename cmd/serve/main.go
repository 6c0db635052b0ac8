// Serve serves the static site until it is interrupted, and can pass /mqtt on
// to a relay. Run it with -h for its flags.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"
)

type settings struct {
	addr, dir, relay string
}

func main() {
	var s settings
	flag.StringVar(&s.addr, "addr", "127.0.0.1:8000", "the `host:port` to listen on; 0.0.0.0:8000 lets other devices in")
	flag.StringVar(&s.dir, "dir", "", "the site's `folder` (default: the site built with this program)")
	flag.StringVar(&s.relay, "relay", "", "pass /mqtt on to the relay at this `host:port`, for play between devices;\nthe relay is a program of its own, which listens on 127.0.0.1:8380 by default")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, s, os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "serve:", err)
		os.Exit(1)
	}
}

// run serves until ctx ends, then gives open requests a moment to finish.
func run(ctx context.Context, s settings, stdout io.Writer) error {
	site, err := builtSite()
	if s.dir != "" {
		site, err = openSite(s.dir)
	}
	if err != nil {
		return err
	}
	var routes http.Handler = newHandler(site)
	if s.relay != "" {
		if !isHostAndPort(s.relay) {
			return fmt.Errorf("-relay takes HOST:PORT, such as 127.0.0.1:8380, and not %q", s.relay)
		}
		routes = withRelay(routes, s.relay)
	}
	listener, err := net.Listen("tcp", s.addr)
	if errors.Is(err, syscall.EADDRINUSE) {
		return fmt.Errorf("%s is taken by another program; choose another port with -addr HOST:PORT (or make run ADDR=HOST:PORT)", s.addr)
	} else if err != nil {
		return err
	}
	server := &http.Server{
		Handler:      routes,
		ReadTimeout:  10 * time.Second,
		WriteTimeout: 10 * time.Minute, // The WebAssembly, over a very slow line.
		IdleTimeout:  time.Minute,
	}
	defer server.Close()
	printAddresses(stdout, listener.Addr().(*net.TCPAddr), machineAddresses())

	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		grace, cancel := context.WithTimeout(context.Background(), 2*time.Second)
		defer cancel()
		_ = server.Shutdown(grace) // Close ends whatever is still open.
		return nil
	}
}

func openSite(dir string) (fs.FS, error) {
	site := os.DirFS(dir)
	if _, err := fs.Stat(site, "index.html"); err != nil {
		return nil, fmt.Errorf("no site in %s; run make build, or name its folder with -dir", dir)
	}
	return site, nil
}
