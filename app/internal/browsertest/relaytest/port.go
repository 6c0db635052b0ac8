//go:build unix

package relaytest

import (
	"fmt"
	"math/rand/v2"
	"net"
	"sync"
	"testing"
)

// givenOut has every address that FreeAddr has returned.
var givenOut sync.Map

// FreeAddr returns a loopback HOST:PORT on which nothing listens. The port is below those that
// the system hands out by itself, so no browser or server takes it while a relay is down.
func FreeAddr(t testing.TB) string {
	t.Helper()
	for range 100 {
		addr := fmt.Sprintf("127.0.0.1:%d", 20_000+rand.IntN(12_000))
		if _, given := givenOut.LoadOrStore(addr, true); given {
			continue
		}
		if listener, err := net.Listen("tcp", addr); err == nil {
			_ = listener.Close()
			return addr
		}
	}
	t.Fatal("there is no free port on loopback")
	return ""
}
