package cases

import (
	"strconv"
	"strings"
	"testing"

	"sanqi/app/internal/store"
	"sanqi/rules/judge"
)

const someGame judge.Game = "some"

func freshWorkspace() *workspace {
	store.Use(store.Memory{})
	return loadWorkspace(someGame)
}

func TestAWorkspaceIsLoadedAsItWasLeft(t *testing.T) {
	w, large := freshWorkspace(), strings.Repeat("1 2\n", judge.MaxInput/4)
	w.input.replace(large)
	w.programOutput.replace("1")
	w.choices = choices{Tool: checkTool, Selected: 7, Difference: 2, Count: "3x"}
	w.keepChoices()
	if again := loadWorkspace(someGame); again.input.text != large || again.programOutput.text != "1" || again.choices != w.choices {
		t.Errorf("%d bytes, %q and %+v", len(again.input.text), again.programOutput.text, again.choices)
	}
}

func TestDamagedChoicesAreIgnored(t *testing.T) {
	for _, text := range []string{`{"tool":"ch`, `{"tool":"saw"}`, `{"selected":-1}`, `{"count":3}`} {
		w := freshWorkspace()
		w.kept.Set(text)
		if got := loadWorkspace(someGame).choices; got != w.choices {
			t.Errorf("%s gave %+v", text, got)
		}
	}
}

func TestUndoBringsBackEachReplacedText(t *testing.T) {
	d := &freshWorkspace().input
	for _, text := range []string{"mine", "", "sample", "tests"} {
		d.replace(text)
	}
	d.edit("typed over", false)
	for _, want := range []string{"tests", "sample", "mine", "typed over", "tests"} {
		d.undo()
		if d.text != want {
			t.Fatalf("got %q, want %q", d.text, want)
		}
	}
}

func TestReplacedTextsAreBounded(t *testing.T) {
	for size, want := range map[int]int{1: mostReplaced, judge.MaxInput - 2: 2} {
		var r replaced
		for i := range want + 2 {
			r.add(strconv.Itoa(i) + strings.Repeat(" ", size))
		}
		if len(r) != want || strings.TrimSpace(r[0]) != strconv.Itoa(want+1) {
			t.Errorf("of texts of %d bytes, %d are kept", size, len(r))
		}
	}
}

func TestARefusedEditChangesNothing(t *testing.T) {
	d, large := &freshWorkspace().input, strings.Repeat("1 2\n", mostBytes)
	d.replace(large)
	d.edit(strings.Repeat(" ", judge.MaxInput+1), true)
	if d.problem == nil || d.text != large || len(d.replaced) != 0 {
		t.Errorf("%v, with %d bytes and %d texts to bring back", d.problem, len(d.text), len(d.replaced))
	}
}
