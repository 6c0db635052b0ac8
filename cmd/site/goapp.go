package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// The page is compiled against a view of go-app that lacks what the page does not
// use. Nothing is copied or changed on disk.
const goApp = "github.com/maxence-charriere/go-app/v9"

// Its HTTP server, its router and its encryption share a package with its
// components. The page needs none of them, but the linker must keep much of
// net/http, crypto and regexp for them: a fifth of the download.
var leftOut = []string{"crypto.go", "http.go", "resource.go", "route.go", "static.go", "wasm.go"}

// standIn is all that the page and the rest of go-app need from leftOut. Every
// URL stays as it is written, as the site's relative ones need, and every path
// leads to the one component.
const standIn = `package app

import (
	"errors"
	"math/rand/v2"
	"strconv"
)

func randomID() string { return strconv.FormatUint(rand.Uint64(), 36) }

func encrypt(string, []byte) ([]byte, error) { return nil, errors.ErrUnsupported }
func decrypt(string, []byte) ([]byte, error) { return nil, errors.ErrUnsupported }

func isRemoteLocation(string) bool     { return false }
func isStaticResourcePath(string) bool { return false }

type oneRoute struct{ root Composer }

var routes oneRoute

func Route(_ string, root Composer) { routes.root = root }

func (r oneRoute) createComponent(string) (Composer, bool) { return r.root, true }
`

// patches holds, for a file of go-app's package, each text in it and what takes its place.
var patches = map[string]map[string]string{
	// The package of UUIDs would bring crypto back.
	"context.go": {`"github.com/google/uuid"`: "", "uuid.NewString()": "randomID()"},
	"state.go": {
		`"github.com/google/uuid"`: "", "uuid.NewString()": "randomID()",
		// At the start and every minute, this call parses all of localStorage in search
		// of go-app's expired states, of which the page has none. That slows with every
		// saved game, can delete another app's entry, and dies when storage is blocked.
		"s.expireExpriredPersistentValues()": "",
	},
}

// changedFiles returns the files of go-app's package, which is in dir, that the view has in another form.
func changedFiles(dir string) (map[string]string, error) {
	elements, err := os.ReadFile(filepath.Join(dir, elementsFile))
	if err != nil {
		return nil, err
	}
	changed := map[string]string{"standin.go": standIn, elementsFile: mergeElements(string(elements))}
	for name, patch := range patches {
		source, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return nil, err
		}
		changed[name] = string(source)
		for old, replacement := range patch {
			before, after, found := strings.Cut(changed[name], old)
			if !found {
				return nil, fmt.Errorf("go-app's %s no longer has %s", name, old)
			}
			changed[name] = before + replacement + after
		}
	}
	return changed, nil
}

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
	changed, err2 := changedFiles(filepath.Join(source[0], "pkg", "app"))
	if err := errors.Join(err1, err2); err != nil {
		return "", err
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
	contents := map[string]string{"go.mod": fmt.Sprintf("%s\nreplace %s => ./%s\n", goMod, goApp, view)}
	for name, content := range changed {
		contents[view+"/pkg/app/"+name] = content
	}
	for name, content := range contents {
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
