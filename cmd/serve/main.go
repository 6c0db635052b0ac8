// Serve serves the static site, and nothing else, until it is interrupted.
// Run it with -h for its flags.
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

func main() {
	addr := flag.String("addr", "127.0.0.1:8000", "the `host:port` to listen on")
	dir := flag.String("dir", "", "the site's `folder` (default: the site built with this program)")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, *addr, *dir, os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "serve:", err)
		os.Exit(1)
	}
}

// run serves until ctx ends, then gives open requests a moment to finish.
func run(ctx context.Context, addr, dir string, stdout io.Writer) error {
	site, err := builtSite()
	if dir != "" {
		site, err = openSite(dir)
	}
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", addr)
	if errors.Is(err, syscall.EADDRINUSE) {
		return fmt.Errorf("%s is taken by another program; choose another port with -addr HOST:PORT (or make run ADDR=HOST:PORT)", addr)
	} else if err != nil {
		return err
	}
	server := &http.Server{
		Handler:      newHandler(site),
		ReadTimeout:  10 * time.Second,
		WriteTimeout: 10 * time.Minute, // The WebAssembly, over a very slow line.
		IdleTimeout:  time.Minute,
	}
	defer server.Close()
	fmt.Fprintf(stdout, "Sanqi is at http://%s/ (Ctrl-C stops it)\n", listener.Addr())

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
