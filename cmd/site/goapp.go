package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// The page is compiled against a view of go-app that lacks three things. Nothing
// is copied or changed on disk.
const goApp = "github.com/maxence-charriere/go-app/v9"

// Its HTTP server and its router share a package with its components. The page
// needs neither, but the linker must keep much of net/http, TLS and regexp for
// them: a fifth of the download.
var leftOut = []string{"http.go", "resource.go", "route.go", "static.go", "wasm.go"}

// standIn is all that the page and the rest of go-app need from leftOut. Every
// URL stays as it is written, as the site's relative ones need, and every path
// leads to the one component.
const standIn = `package app

func isRemoteLocation(string) bool     { return false }
func isStaticResourcePath(string) bool { return false }

type oneRoute struct{ root Composer }

var routes oneRoute

func Route(_ string, root Composer) { routes.root = root }

func (r oneRoute) createComponent(string) (Composer, bool) { return r.root, true }
`

// At the start and every minute, this call parses all of localStorage in search
// of go-app's expired states, of which the page has none. That slows with every
// saved game, can delete another app's entry, and dies when storage is blocked.
const sweepFile, sweep = "pkg/app/state.go", "s.expireExpriredPersistentValues()"

// overlayGoApp writes an overlay for the go command into tmp and returns its path.
func (t toolchain) overlayGoApp(tmp string) (string, error) {
	if err := t.checkGoAppVersion(); err != nil {
		return "", err
	}
	source, err := t.run("list", "-f", "{{.Module.Dir}}", goApp+"/pkg/app")
	if err != nil {
		return "", err
	}
	goMod, err1 := os.ReadFile(filepath.Join(t.module, "go.mod"))
	state, err2 := os.ReadFile(filepath.Join(source[0], sweepFile))
	if err := errors.Join(err1, err2); err != nil {
		return "", err
	}
	before, after, found := bytes.Cut(state, []byte(sweep))
	if !found {
		return "", fmt.Errorf("go-app's %s no longer calls %s", sweepFile, sweep)
	}
	// The module cache cannot be overlaid, so the view stands at a path in the
	// checkout. The path goes into the binary, so it is relative and fixed.
	const view = ".go-app"
	replace := map[string]string{}
	err = fs.WalkDir(os.DirFS(source[0]), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !slices.Contains(leftOut, entry.Name()) {
			replace[filepath.Join(t.module, view, name)] = filepath.Join(source[0], name)
		}
		return err
	})
	if err != nil {
		return "", err
	}
	for name, content := range map[string]string{
		"go.mod":                     fmt.Sprintf("%s\nreplace %s => ./%s\n", goMod, goApp, view),
		view + "/pkg/app/standin.go": standIn,
		view + "/" + sweepFile:       string(before) + string(after),
	} {
		path := filepath.Join(tmp, filepath.Base(name)+".overlay")
		replace[filepath.Join(t.module, name)] = path
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			return "", err
		}
	}
	overlay, err := json.Marshal(map[string]any{"Replace": replace})
	if err != nil {
		return "", err
	}
	path := filepath.Join(tmp, "overlay.json")
	return path, os.WriteFile(path, overlay, 0o600)
}
