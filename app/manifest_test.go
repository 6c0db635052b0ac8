package app

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"sanqi/app/i18n"
)

func TestTheManifestAgreesWithTheScreens(t *testing.T) {
	var manifest struct {
		Shortcuts    []struct{ URL string }
		FileHandlers []struct{ Accept map[string][]string } `json:"file_handlers"`
	}
	text, _ := os.ReadFile("../web/manifest.json")
	if err := json.Unmarshal(text, &manifest); err != nil || len(manifest.Shortcuts) == 0 {
		t.Fatalf("%+v, %v", manifest, err)
	}
	for _, shortcut := range manifest.Shortcuts {
		if _, ok := allPlaces().at(strings.TrimPrefix(shortcut.URL, "./#")); !ok {
			t.Errorf("there is no screen at %s", shortcut.URL)
		}
	}
	var opened []string
	handled := []string{".txt"} // My games takes these, but the system should not offer Sanqi for every text
	for _, handler := range manifest.FileHandlers {
		for _, endings := range handler.Accept {
			handled = append(handled, endings...)
		}
	}
	for _, p := range allPlaces() {
		opened = append(opened, p.Opens...)
	}
	slices.Sort(handled)
	slices.Sort(opened)
	if !slices.Equal(handled, slices.Compact(opened)) {
		t.Errorf("the manifest names %v, and the screens open %v", handled, opened)
	}
}

func TestThePreviewIsTheSameInEveryBuild(t *testing.T) {
	first := Preview(i18n.Chinese)
	if !strings.Contains(first, `href="#/gomoku/new"`) || !strings.Contains(first, "五子棋") || strings.Contains(first, "data-play") {
		t.Errorf("got %s", first)
	}
	for range 10 {
		if Preview(i18n.Chinese) != first {
			t.Fatal("two previews differ")
		}
	}
}
