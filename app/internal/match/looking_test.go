package match_test

import (
	"maps"
	"strings"
	"testing"

	"sanqi/app/internal/match"
	"sanqi/app/internal/store"
)

func TestSteppingIsRememberedAndLeavesTheGameAsItIs(t *testing.T) {
	memory := emptyStore()
	m := play(t, start(open), "a1 b1 c1")
	m.Show(m.Line()[1])
	play(t, m, "c1")
	before := maps.Clone(memory)
	backup, _ := store.Export()
	m.Show(m.Current().Variations()[1])
	if again := reload(t, open, m.ID()); again.Current().Move() != "b1" || again.End().Ply() != 3 {
		t.Errorf("it opens at %s", movesOf(again))
	}
	if key := "sanqi.doc.game." + m.ID(); memory[key] != before[key] {
		t.Errorf("looking changed %s to %s", before[key], memory[key])
	}
	if added, err := store.Import([]byte(backup[0])); added != 0 || err != nil {
		t.Errorf("the backup added %d, %v", added, err)
	}
	play(t, m, "c1")
	if again := reload(t, open, m.ID()); again.Current().Ply() != 3 {
		t.Errorf("after a move it opens at %s", movesOf(again))
	}
}

func TestALargeGameIsListedByItsLineAndStaysWhole(t *testing.T) {
	memory := emptyStore()
	study, _ := match.NewStudy(start(open), -1, "")
	_ = study.Add("a1", "b1")
	study.SetComment(strings.Repeat("long ", 10_000))
	study.Show(study.Start())
	_ = study.Add("c1")
	whole := memory["sanqi.doc.game."+study.ID()]
	listed := list(open)[0].Match
	if listed.Save(); movesOf(listed) != "a1.b1" || memory["sanqi.doc.game."+study.ID()] != whole {
		t.Errorf("listed as %.100s", movesOf(listed))
	}
}

func TestLookingAtAVariationLeavesTheGamesCopyAsItIs(t *testing.T) {
	memory := emptyStore()
	m := play(t, start(open), "a1 b1")
	m.Undo()
	s := study(t, play(t, m, "c1"), -1)
	s.SetComment("ok")
	before := memory["sanqi.doc.game."+s.ID()]
	m.Show(m.Current().Variations()[1])
	if again := study(t, m, -1); again.Current().Move() != "b1" || memory["sanqi.doc.game."+s.ID()] != before {
		t.Errorf("the copy is %s", movesOf(again.Match))
	}
}
