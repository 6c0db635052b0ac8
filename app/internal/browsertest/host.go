//go:build unix

package browsertest

import (
	"cmp"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
)

// subPath is where a host puts the site: never at the root, where a wrong
// absolute address would work by luck.
const subPath = "/games/sanqi/"

// A Host serves a site on the loopback address. Like a plain static host it
// compresses nothing, and lets the browser cache everything for ten minutes.
type Host struct {
	// URL is the site's address. It ends in a slash.
	URL string

	t      T
	server *httptest.Server

	mu        sync.Mutex
	dir       string
	overrides map[string]http.HandlerFunc
}

// Serve hosts the site in dir until the test ends.
func Serve(t T, dir string) *Host {
	t.Helper()
	skipIfShort(t)
	_, err := os.Stat(filepath.Join(dir, "index.html"))
	check(t, "finding the site", err)
	h := &Host{t: t, dir: dir, overrides: map[string]http.HandlerFunc{}}
	h.server = serveOnNewPort(http.StripPrefix(subPath, http.HandlerFunc(h.serve)))
	h.URL = h.server.URL + subPath
	t.Cleanup(h.Stop)
	return h
}

// usedOrigins has the origin of every host so far.
var usedOrigins sync.Map

// serveOnNewPort refuses a port that an earlier test had, whose storage a profile may still hold.
func serveOnNewPort(handler http.Handler) *httptest.Server {
	for {
		server := httptest.NewServer(handler)
		if _, used := usedOrigins.LoadOrStore(server.URL, true); !used {
			return server
		}
		server.Close()
	}
}

// Deploy replaces the site with the one in dir.
func (h *Host) Deploy(dir string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.dir = dir
}

// Override gives handler the requests whose path ends in suffix. The path that
// it sees is relative to the site. A nil handler ends the override.
func (h *Host) Override(suffix string, handler http.HandlerFunc) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.overrides[suffix] = handler
}

// Stop closes the host and its connections for good.
func (h *Host) Stop() {
	h.server.CloseClientConnections()
	h.server.Close()
}

func (h *Host) serve(w http.ResponseWriter, r *http.Request) {
	h.mu.Lock()
	handler := files(h.dir)
	for suffix, override := range h.overrides {
		if override != nil && strings.HasSuffix(r.URL.Path, suffix) {
			handler = override
		}
	}
	h.mu.Unlock()
	w.Header().Set("Origin-Agent-Cluster", "?0") // which a warmProfile needs
	handler(w, r)
}

func files(dir string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		// Dates cannot tell apart the builds of one test run.
		r.Header.Del("If-Modified-Since")
		w.Header().Set("Cache-Control", "max-age=600")
		http.ServeFileFS(w, r, os.DirFS(dir), cmp.Or(r.URL.Path, "index.html"))
	}
}
