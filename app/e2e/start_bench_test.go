//go:build !js

package e2e

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"sanqi/app/internal/browsertest"
)

// samples collects measurements by name and reports the median of each.
type samples map[string][]float64

func (s samples) add(name string, value float64) { s[name] = append(s[name], value) }

func (s samples) median(name string) float64 {
	return slices.Sorted(slices.Values(s[name]))[len(s[name])/2]
}

func (s samples) report(b *testing.B) {
	b.ReportMetric(0, "ns/op") // that would count the set-up
	for name := range s {
		b.ReportMetric(s.median(name), name)
	}
}

// noteReady keeps the time from the navigation's start to html[data-ready].
var noteReady = browsertest.Before(`new MutationObserver(() => window.readyAt ??= performance.now())
	.observe(document, {subtree: true, attributeFilter: ["data-ready"]})`)

// smallestSite returns the site with the smallest go-app page in place of ours,
// so that both start through the same loader and service worker.
func smallestSite(b *testing.B) string {
	dir := b.TempDir()
	if err := os.CopyFS(dir, os.DirFS(browsertest.Site(b))); err != nil {
		b.Fatal(err)
	}
	programs, _ := filepath.Glob(filepath.Join(dir, "release-*", "app.wasm"))
	digest := func() []byte {
		program, err := os.ReadFile(programs[0])
		if err != nil {
			b.Fatal(err)
		}
		sum := sha256.Sum256(program)
		return base64.StdEncoding.AppendEncode(nil, sum[:])
	}
	ours := digest()
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", programs[0], "./testdata/smallest")
	build.Env = append(build.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	list := filepath.Join(dir, "sw.js")
	text, err := os.ReadFile(list)
	if err := errors.Join(err, os.WriteFile(list, bytes.Replace(text, ours, digest(), 1), 0o600)); err != nil {
		b.Fatal(err)
	}
	return dir
}

// rest lets the browser finish the last step's work, which would count otherwise.
func rest() { time.Sleep(500 * time.Millisecond) }

func timeReload(page *browsertest.Page) float64 {
	rest()
	page.Reload()
	return page.Eval("readyAt").Num()
}

func BenchmarkStart(b *testing.B) {
	ours := browsertest.Serve(b, browsertest.Site(b))
	hosts := map[string]*browsertest.Host{"sanqi": ours, "smallest": browsertest.Serve(b, smallestSite(b))}
	s := samples{}
	for range 31 * b.N {
		for name, host := range hosts {
			rest()
			page := host.Open("#/", noteReady)
			s.add(name+"-cold-ms", page.Eval("readyAt").Num())
			page.WaitSaved()
			s.add(name+"-cached-ms", timeReload(page))
			page.Close()
		}
	}
	s.report(b)
	b.ReportMetric(s.median("sanqi-cold-ms")/s.median("smallest-cold-ms"), "cold-ratio")
	b.ReportMetric(s.median("sanqi-cached-ms")/s.median("smallest-cached-ms"), "cached-ratio")
}
