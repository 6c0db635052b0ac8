//go:build unix

package browsertest

import (
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

func TestOneInstallerAtATime(t *testing.T) {
	path := filepath.Join(t.TempDir(), "lock")
	var inside atomic.Int32
	var installers sync.WaitGroup
	for range 4 {
		installers.Go(func() {
			unlock, err := lock(path)
			if err != nil {
				t.Error(err)
				return
			}
			defer unlock()
			if n := inside.Add(1); n != 1 {
				t.Errorf("%d hold the lock at once", n)
			}
			time.Sleep(10 * time.Millisecond) // gives the others their chance
			inside.Add(-1)
		})
	}
	installers.Wait()
}
