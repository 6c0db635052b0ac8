package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

const (
	pageWasm      = "app.wasm"
	workerWasm    = "worker.wasm"
	stylesheet    = "app.css"
	index         = "index.html"
	serviceWorker = "sw.js"
	recovery      = "recover.js" // stands within the index

	versionDigits = 12
)

// files holds contents by slash-separated path.
type files map[string][]byte

func (f files) names() []string { return slices.Sorted(maps.Keys(f)) }

// A site is one release, ready to be written.
type site struct {
	version string // a hash of all that went into it
	files   files
}

// inRelease returns the path of a file in the release's own folder. No two
// releases share such a path, so no cache can answer one with another's file.
func (s site) inRelease(name string) string { return path.Join("release-"+s.version, name) }

// keepsAddress reports whether browsers must find the file at the same address
// in every release.
func keepsAddress(name string) bool {
	return name == index || name == serviceWorker || name == "manifest.json" || path.Dir(name) == "icons" || isScreenshot(name)
}

// isScreenshot reports whether a file is only for the browser's offer to install or for a link's preview, and so is not saved for offline use.
func isScreenshot(name string) bool { return path.Dir(name) == "screenshots" }

// assemble makes a site of the web folder, the games' stylesheets and messages, and the compiled files.
func assemble(web, games fs.FS, compiled files, h hosting) (site, error) {
	sources, err := readWeb(web)
	if err != nil {
		return site{}, err
	}
	sources[stylesheet], err = joinSheets(web, games)
	if err != nil {
		return site{}, err
	}
	if err := addGamesMessages(games); err != nil {
		return site{}, err
	}
	sources[messagesScript], err = writeMessages()
	if err != nil {
		return site{}, err
	}
	sources[index] = bytes.Replace(translate(sources[index]), []byte("__LANGUAGES__"), languageTemplates(), 1)
	sources[index], err = h.tell(sources[index])
	if err != nil {
		return site{}, err
	}
	maps.Copy(sources, compiled)

	hash := sha256.New()
	for _, name := range sources.names() {
		fmt.Fprintf(hash, "%q %x\n", name, sha256.Sum256(sources[name]))
	}
	s := site{version: fmt.Sprintf("%x", hash.Sum(nil))[:versionDigits], files: files{}}

	// A browser hashes a page's own script after it has made the line ends LF.
	inline := bytes.ReplaceAll(sources[recovery], []byte("\r\n"), []byte("\n"))
	delete(sources, recovery)

	// What the service worker saves, with the digest that each file must have.
	// Hosts may rewrite the others: they add to HTML and recompress images.
	precache, digests := map[string]string{}, map[string]string{}
	for name, content := range sources {
		integrity := ""
		if !keepsAddress(name) {
			integrity = digest(content)
			digests[name] = integrity
			name = s.inRelease(name)
		}
		s.files[name] = content
		if name != serviceWorker && name != index && !isScreenshot(name) {
			precache[name] = integrity
		}
	}
	list, err := json.MarshalIndent(precache, "", "  ")
	if err != nil {
		return site{}, err
	}
	release, err := json.Marshal(map[string]any{"release": s.inRelease("") + "/", "digests": digests})
	if err != nil {
		return site{}, err
	}
	for _, blank := range []struct{ file, mark, value string }{
		{index, "__VERSION__", s.version},
		{index, "__WASM_BYTES__", strconv.Itoa(len(sources[pageWasm]))},
		{index, "__RELEASE__", string(release)},
		{index, "__RECOVER_DIGEST__", digest(inline)},
		{index, "__RECOVER__", string(inline)},
		{serviceWorker, "__VERSION__", s.version},
		{serviceWorker, "__FILES__", string(list)},
	} {
		if !bytes.Contains(s.files[blank.file], []byte(blank.mark)) {
			return site{}, fmt.Errorf("web/%s has no %s to fill in", blank.file, blank.mark)
		}
		s.files[blank.file] = bytes.ReplaceAll(s.files[blank.file], []byte(blank.mark), []byte(blank.value))
	}
	return s, nil
}

// digest returns a file's hash as a request's integrity and a content security policy take it.
func digest(content []byte) string {
	sum := sha256.Sum256(content)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

// readWeb returns the web folder without its dot-files and stylesheets.
func readWeb(web fs.FS) (files, error) {
	sources := files{}
	err := fs.WalkDir(web, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") || isSheet(name) {
			return err
		}
		sources[name], err = fs.ReadFile(web, name)
		return err
	})
	return sources, err
}

// write puts the site in dir in place of an earlier release, and leaves other
// files there alone. The service worker, which announces a release, goes last,
// so dir may be served meanwhile.
func (s site) write(dir string) error {
	last := []string{index, serviceWorker}
	first := slices.DeleteFunc(s.files.names(), func(name string) bool { return slices.Contains(last, name) })
	for _, name := range append(first, last...) {
		file := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, s.files[name], 0o644); err != nil {
			return err
		}
	}
	releases, err := fs.Glob(os.DirFS(dir), "release-"+strings.Repeat("[0-9a-f]", versionDigits))
	if err != nil {
		return err
	}
	for _, release := range releases {
		if release == s.inRelease("") {
			continue
		}
		if err := os.RemoveAll(filepath.Join(dir, release)); err != nil {
			return err
		}
	}
	return nil
}
