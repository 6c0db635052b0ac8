package cases

import (
	"sanqi/app/internal/platform"
	"sanqi/rules/judge"
)

// A draft is what the user has done on one game's screen. It outlives the
// screen, so that it is still there after a visit to a board.
type draft struct {
	input, theirs document
	tool          tool
	selected      int // the index of the case that is shown
	difference    int // and of the difference
	count, seed   string
}

var drafts = map[judge.Game]*draft{}

func draftOf(game judge.Game) *draft {
	if drafts[game] == nil {
		drafts[game] = &draft{tool: browseTool, count: "20", seed: "1"}
		drafts[game].input.loadFrom("sanqi.cases." + string(game) + ".input")
		drafts[game].theirs.loadFrom("sanqi.cases." + string(game) + ".output")
	}
	return drafts[game]
}

// mostKept is the size in bytes of the largest text that outlasts a reload. All
// six fit in the 5 MB that browsers allow.
const mostKept = 400 << 10

// loadFrom takes the text that this tab last kept under key.
func (d *document) loadFrom(key string) {
	d.key = key
	d.text, _ = platform.SessionStorage.Get(key) // blocked storage holds nothing
}

// save stores the text, or else sees to it that an older one does not come back.
func (d *document) save() {
	if len(d.text) > mostKept || platform.SessionStorage.Set(d.key, d.text) != nil {
		_ = platform.SessionStorage.Delete(d.key)
	}
}
