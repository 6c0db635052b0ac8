package referee

import (
	"testing"

	"sanqi/app/internal/store"
	"sanqi/rules/junqi"
)

func TestDamagedGameIsKeptAndPlayedOnInACopy(t *testing.T) {
	store.Use(store.Memory{})
	damaged := &store.Doc[saved]{Data: saved{Log: "hidden Ab ?? Cd"}}
	documents.Save(damaged)
	table, err := loadGame()
	if err == nil || table.judge(junqi.Collision{}) != nil || table.referee.String() != "hidden Ab Aa" {
		t.Errorf("%s, %v", table.referee, err)
	}
	if documents.Stale(damaged) {
		t.Error("the damaged game was overwritten")
	}
}

func TestPlayingOnKeepsTheLastRuling(t *testing.T) {
	store.Use(store.Memory{})
	table, _ := loadGame()
	_ = table.judge(junqi.Collision{})
	table.end()
	table.takeBack()
	if table, _ = loadGame(); table.over() || len(table.referee.Log()) != 1 {
		t.Errorf("%+v", table.doc.Data)
	}
}
