//go:build !js

package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// lockFolder makes the folder, and keeps other relays out of it until the lock is closed or
// the process ends. NATS takes no lock, and two servers would damage each other's files.
func lockFolder(folder string) (io.Closer, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(folder, "lock"))
	locked, err := lock.TryLock()
	if err != nil {
		return nil, err
	}
	if !locked {
		return nil, fmt.Errorf("another relay is using %s; choose another folder with -data", folder)
	}
	return lock, nil
}
