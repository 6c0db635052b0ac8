//go:build !js

package main

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"time"
)

func TestARelayHasItsPortAndFolderToItself(t *testing.T) {
	first := settings{addr: "127.0.0.1:0", data: t.TempDir(), connections: 1, storeMB: 1, expiry: time.Hour}
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	printed, stdout := io.Pipe()
	ended := make(chan error, 1)
	go func() {
		err := run(ctx, first, stdout)
		stdout.CloseWithError(err)
		ended <- err
	}()
	line, err := bufio.NewReader(printed).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}

	if err := run(ctx, first, io.Discard); err == nil || !strings.Contains(err.Error(), "another relay is using") {
		t.Errorf("in the same folder, got %v", err)
	}
	second := first
	second.addr = strings.Split(line, "/")[2]
	if err := run(ctx, second, io.Discard); err == nil || !strings.Contains(err.Error(), "is taken") {
		t.Errorf("on the same port, got %v", err)
	}
	interrupt()
	if err := <-ended; !errors.Is(err, context.Canceled) {
		t.Errorf("interrupted, got %v", err)
	}
}
