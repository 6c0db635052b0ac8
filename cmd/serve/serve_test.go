package main

import (
	"bufio"
	"compress/gzip"
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"
)

var wasm = strings.Repeat("\x00asm", 100)

func testSite() fstest.MapFS {
	return fstest.MapFS{
		"index.html":          {Data: []byte("page")},
		"sw.js":               {},
		"release-1/app.wasm":  {Data: []byte(wasm)},
		"downloads/sanqi.zip": {},
		".git/config":         {},
	}
}

func ask(h http.Handler, method, target string, header ...string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(method, target, nil), httptest.NewRecorder()
	for i := 0; i < len(header); i += 2 {
		r.Header.Set(header[i], header[i+1])
	}
	h.ServeHTTP(w, r)
	return w
}

func TestFiles(t *testing.T) {
	for _, test := range []struct{ target, kind, cache string }{
		{"/", "text/html; charset=utf-8", "no-cache"},
		{"/index.html?x=1", "text/html; charset=utf-8", "no-cache"},
		{"/sw.js", "text/javascript; charset=utf-8", "no-cache"},
		{"/downloads/sanqi.zip", "application/zip", "no-cache"},
		{"/release-1/app.wasm", "application/wasm", "max-age=31536000, immutable"},
	} {
		w := ask(newHandler(testSite()), "GET", test.target)
		if w.Code != http.StatusOK || w.Header().Get("Content-Type") != test.kind || w.Header().Get("Cache-Control") != test.cache {
			t.Errorf("%s: got %d %v", test.target, w.Code, w.Header())
		}
	}
}

func TestRefusals(t *testing.T) {
	h := newHandler(testSite())
	for _, target := range []string{"/missing", "/release-1", "/release-1/", "/.git/config", "/../index.html", "//"} {
		if w := ask(h, "GET", target); w.Code != http.StatusNotFound {
			t.Errorf("%s: got %d", target, w.Code)
		}
	}
	if w := ask(h, "POST", "/"); w.Code != http.StatusMethodNotAllowed {
		t.Errorf("POST: got %d", w.Code)
	}
}

func TestCompression(t *testing.T) {
	for accept, want := range map[string]string{
		"": "", "br": "", "gzip;q=0": "", "gzip; q=0.0, br": "",
		"gzip": "gzip", "br, gzip, zstd": "gzip", "GZIP;q=0.5": "gzip", "gzip;q=1.0": "gzip",
	} {
		w := ask(newHandler(testSite()), "GET", "/release-1/app.wasm", "Accept-Encoding", accept)
		if got := w.Header().Get("Content-Encoding"); got != want {
			t.Fatalf("accepting %q, got the encoding %q", accept, got)
		}
		var body io.Reader = w.Body
		if want != "" {
			body, _ = gzip.NewReader(body)
		}
		if got, err := io.ReadAll(body); err != nil || string(got) != wasm {
			t.Errorf("accepting %q, got %q, %v", accept, got, err)
		}
	}
}

func TestETagFollowsARebuild(t *testing.T) {
	site := testSite()
	h := newHandler(site)
	tag := ask(h, "GET", "/").Header().Get("ETag")
	if w := ask(h, "GET", "/", "If-None-Match", tag); w.Code != http.StatusNotModified {
		t.Errorf("unchanged: got %d", w.Code)
	}
	site["index.html"] = &fstest.MapFile{Data: []byte("next"), ModTime: time.Unix(1, 0)}
	if w := ask(h, "GET", "/", "If-None-Match", tag); w.Body.String() != "next" {
		t.Errorf("changed: got %d %q", w.Code, w.Body)
	}
}

func TestRun(t *testing.T) {
	dir := t.TempDir()
	if err := run(t.Context(), settings{addr: "127.0.0.1:0", dir: dir}, io.Discard); err == nil || !strings.Contains(err.Error(), "make build") {
		t.Errorf("without a site, got %v", err)
	}
	if err := os.CopyFS(dir, testSite()); err != nil {
		t.Fatal(err)
	}

	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	printed, stdout := io.Pipe()
	ended := make(chan error)
	go func() {
		err := run(ctx, settings{addr: "127.0.0.1:0", dir: dir}, stdout)
		stdout.CloseWithError(err)
		ended <- err
	}()
	line, err := bufio.NewReader(printed).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	reply, err := http.Get(strings.Fields(line)[3])
	if err != nil {
		t.Fatal(err)
	}
	defer reply.Body.Close()
	if page, _ := io.ReadAll(reply.Body); string(page) != "page" {
		t.Errorf("got %q", page)
	}

	if err := run(ctx, settings{addr: reply.Request.URL.Host, dir: dir}, io.Discard); err == nil || !strings.Contains(err.Error(), "is taken") {
		t.Errorf("on the same port, got %v", err)
	}
	interrupt()
	if err := <-ended; err != nil {
		t.Errorf("interrupted, got %v", err)
	}
}

// countedSite counts the reads of whole files, each of which is followed by a compression.
type countedSite struct {
	fstest.MapFS
	reads atomic.Int32
}

func (s *countedSite) ReadFile(name string) ([]byte, error) {
	s.reads.Add(1)
	time.Sleep(20 * time.Millisecond) // so that the other requests arrive meanwhile
	return s.MapFS.ReadFile(name)
}

func TestRequestsThatArriveTogetherShareOneCompression(t *testing.T) {
	site := &countedSite{MapFS: testSite()}
	h := newHandler(site)
	var requests sync.WaitGroup
	for range 16 {
		requests.Go(func() {
			if w := ask(h, "GET", "/release-1/app.wasm"); w.Body.String() != wasm {
				t.Errorf("got %d", w.Code)
			}
		})
	}
	requests.Wait()
	if site.reads.Load() != 1 {
		t.Errorf("the file was read %d times", site.reads.Load())
	}
}
