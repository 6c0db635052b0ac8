package main

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// go-app keeps its HTTP server, and a router with regular expressions, in the
// same package as its components. The page needs neither, but the linker must
// keep much of net/http, TLS and regexp for them: a fifth of the download. So
// the page is compiled against a view of the module without those files. Nothing
// is copied or changed on disk, and a plain "go build" of the page works too.
const goApp = "github.com/maxence-charriere/go-app/v9"

var serverFiles = []string{"http.go", "resource.go", "route.go", "static.go", "wasm.go"}

// serverStandIn is all that the page and the rest of go-app need from
// serverFiles. Every URL stays as it is written, as the site's relative ones
// need, and every path leads to the one component.
const serverStandIn = `package app

func isRemoteLocation(string) bool     { return false }
func isStaticResourcePath(string) bool { return false }

type oneRoute struct{ root Composer }

var routes oneRoute

func Route(_ string, root Composer) { routes.root = root }

func (r oneRoute) createComponent(string) (Composer, bool) { return r.root, true }
`

// withoutServer writes an overlay for the go command into tmp and returns its path.
func (t toolchain) withoutServer(tmp string) (string, error) {
	source, err := t.run("list", "-f", "{{.Module.Dir}}", goApp+"/pkg/app")
	if err != nil {
		return "", err
	}
	goMod, err := os.ReadFile(filepath.Join(t.module, "go.mod"))
	if err != nil {
		return "", err
	}
	// The module cache cannot be overlaid, so the view stands at a path in the
	// checkout. The path goes into the binary, so it is relative and fixed.
	const view = ".go-app"
	replace := map[string]string{}
	err = fs.WalkDir(os.DirFS(source[0]), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !slices.Contains(serverFiles, entry.Name()) {
			replace[filepath.Join(t.module, view, name)] = filepath.Join(source[0], name)
		}
		return err
	})
	if err != nil {
		return "", err
	}
	for name, content := range map[string]string{
		"go.mod":                     fmt.Sprintf("%s\nreplace %s => ./%s\n", goMod, goApp, view),
		view + "/pkg/app/standin.go": serverStandIn,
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
