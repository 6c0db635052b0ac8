package main

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func TestGoModHasTheGoAppThatTheOverlayIsFor(t *testing.T) {
	if err := (toolchain{module: "../.."}).checkGoAppVersion(); err != nil {
		t.Error(err)
	}
}

func TestAnotherGoAppFailsTheBuild(t *testing.T) {
	t.Setenv("GOPROXY", "off")
	const (
		header   = "module example\ngo 1.26\n"
		required = header + "require " + goApp + " " + goAppVersion + "\n"
	)
	for want, sources := range map[string]fstest.MapFS{
		"go-app is v9.99.0,": {
			"go.mod": {Data: []byte(header + "require " + goApp + " v9.99.0\n")},
		},
		"go-app is replaced by " + goApp + " v9.99.0,": {
			"go.mod": {Data: []byte(required + "replace " + goApp + " => " + goApp + " v9.99.0\n")},
		},
		"go-app is replaced by ./fork,": {
			"go.mod":      {Data: []byte(required + "replace " + goApp + " => ./fork\n")},
			"fork/go.mod": {Data: []byte("module " + goApp + "\n")},
		},
	} {
		dir := t.TempDir()
		if err := os.CopyFS(dir, sources); err != nil {
			t.Fatal(err)
		}
		_, err := toolchain{module: dir}.compile()
		if err == nil || !strings.HasPrefix(err.Error(), want) || !strings.Contains(err.Error(), "cmd/site/goapp.go") {
			t.Errorf("got %v, want an error that starts with %q and names the overlay", err, want)
		}
	}
}
