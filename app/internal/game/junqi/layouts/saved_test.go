package layouts

import (
	"testing"

	"sanqi/app/internal/store"
)

func TestSavingUnderANameReplacesButCanBeUndone(t *testing.T) {
	store.Use(store.Memory{})
	first, second := Random(), Random()
	for range 2 {
		if saveAs("mine", first) != nil {
			t.Fatal("nothing was there to replace")
		}
	}
	restore := saveAs("mine", second)
	if all := entries(); len(all) != 1 || all[0].layout != second {
		t.Fatalf("%v", all)
	}
	if restore(); len(entries()) != 2 {
		t.Errorf("%v", entries())
	}
}

func TestDamagedLayoutIsListedWithItsFault(t *testing.T) {
	store.Use(store.Memory{})
	documents.Save(&store.Doc[saved]{Data: saved{"odd", "ZZZZZ"}})
	if all := entries(); len(all) != 1 || all[0].err == nil {
		t.Errorf("%v", all)
	}
}
