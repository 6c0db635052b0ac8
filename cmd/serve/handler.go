package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"regexp"
	"strings"
	"sync"
	"time"
)

// types does not leave the site's own kinds of file to the system's table,
// which on Windows may call a script plain text.
var types = map[string]string{
	".css":  "text/css; charset=utf-8",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".json": "application/json",
	".png":  "image/png",
	".svg":  "image/svg+xml",
	".txt":  "text/plain; charset=utf-8",
	".wasm": "application/wasm",
	".webp": "image/webp",
	".zip":  "application/zip",
}

// acceptsGzip matches an Accept-Encoding that names gzip with a weight above zero.
var acceptsGzip = regexp.MustCompile(`(?i)(^|,)\s*gzip\s*(;\s*q=[0.]*[1-9][0-9.]*\s*)?(,|$)`)

// A handler serves a site's files, compressing each one once.
type handler struct {
	site  fs.FS
	mu    sync.Mutex
	files map[string]version // by name
}

func newHandler(site fs.FS) *handler { return &handler{site: site, files: map[string]version{}} }

// A version is a file as one build left it. Requests that arrive together wait for the same read.
type version struct {
	modified time.Time
	size     int64
	read     func() (*file, error)
}

type file struct {
	hash           string
	plain, gzipped []byte
}

func (h *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "405 method not allowed", http.StatusMethodNotAllowed)
		return
	}
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	f, err := h.load(name)
	if err != nil || strings.Contains("/"+name, "/.") {
		http.NotFound(w, r)
		return
	}
	if name == "index.html" {
		f = withPreview(f, r)
	}
	header.Set("Content-Type", cmp.Or(types[path.Ext(name)], "application/octet-stream"))
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Vary", "Accept-Encoding")
	header.Set("Cache-Control", "no-cache")
	if strings.HasPrefix(name, "release-") {
		header.Set("Cache-Control", "max-age=31536000, immutable")
	}
	body, tag := f.plain, f.hash
	if len(f.gzipped) < len(f.plain) && acceptsGzip.MatchString(r.Header.Get("Accept-Encoding")) {
		header.Set("Content-Encoding", "gzip")
		body, tag = f.gzipped, tag+"-gzip"
	}
	header.Set("ETag", `"`+tag+`"`)
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(body))
}

// load returns the named file, reading it again when a build has changed it.
// A folder, or a name that leads out of the site, is an error.
func (h *handler) load(name string) (*file, error) {
	info, err := fs.Stat(h.site, name)
	if err != nil {
		return nil, err
	}
	h.mu.Lock()
	v, known := h.files[name]
	if !known || !v.modified.Equal(info.ModTime()) || v.size != info.Size() {
		v = version{info.ModTime(), info.Size(), sync.OnceValues(func() (*file, error) { return h.read(name) })}
		h.files[name] = v
	}
	h.mu.Unlock()
	f, err := v.read()
	if err != nil { // the next request tries again
		h.mu.Lock()
		delete(h.files, name)
		h.mu.Unlock()
	}
	return f, err
}

func (h *handler) read(name string) (*file, error) {
	plain, err := fs.ReadFile(h.site, name)
	if err != nil {
		return nil, err
	}
	return newFile(plain), nil
}

func newFile(plain []byte) *file {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(plain) // A bytes.Buffer does not fail.
	_ = w.Close()
	return &file{fmt.Sprintf("%.12x", sha256.Sum256(plain)), plain, packed.Bytes()}
}
