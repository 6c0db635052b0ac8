package cases

import (
	"encoding/json"
	"slices"

	"sanqi/app/internal/store"
	"sanqi/rules/judge"
)

// A workspace is what the user has done on one game's screen. It outlives the
// screen and the page.
type workspace struct {
	input, programOutput document
	choices

	kept    store.Draft // holds the choices
	written choices     // as it holds them
}

// choices are the state of the tools.
type choices struct {
	Tool       tool   `json:"tool"`
	Selected   int    `json:"selected"`   // the index of the case that is shown
	Difference int    `json:"difference"` // and of the difference
	Count      string `json:"count"`
	Seed       string `json:"seed"`
}

var workspaces = map[judge.Game]*workspace{}

// workspaceOf may wait for storage. It asks again for a workspace that is empty, since storage may not have answered.
func workspaceOf(game judge.Game) *workspace {
	if w := workspaces[game]; w == nil || w.isBlank() {
		workspaces[game] = loadWorkspace(game)
	}
	return workspaces[game]
}

func (w *workspace) isBlank() bool {
	return w.input.text == "" && w.programOutput.text == "" && len(w.input.replaced)+len(w.programOutput.replaced) == 0
}

func loadWorkspace(game judge.Game) *workspace {
	prefix := store.Draft("cases." + game + ".")
	w := &workspace{kept: prefix + "tools", choices: choices{Tool: browseTool, Count: "20", Seed: "1"}}
	w.input.load(prefix + "input")
	w.programOutput.anyBytes = true
	w.programOutput.load(prefix + "output")
	c := w.choices
	if json.Unmarshal([]byte(w.kept.Get()), &c) == nil && slices.Contains([]tool{browseTool, checkTool, makeTool}, c.Tool) && min(c.Selected, c.Difference) >= 0 {
		w.choices = c
	}
	w.written = w.choices
	return w
}

// keepChoices stores the choices if they have changed.
func (w *workspace) keepChoices() {
	if w.choices != w.written {
		text, _ := json.Marshal(w.choices) // numbers and strings always can be
		w.kept.Set(string(text))
		w.written = w.choices
	}
}
