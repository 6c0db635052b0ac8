package layouts

import (
	"os"
	"slices"
	"strings"
	"testing"

	"sanqi/app/i18n"
	"sanqi/app/internal/store"
	"sanqi/rules/junqi"
)

func TestStockLayoutsAreLegalSensibleAndNamed(t *testing.T) {
	i18n.AddMessages(os.DirFS(".."))
	seen := map[junqi.Layout]bool{}
	for i, offer := range Stock() {
		if _, err := junqi.ParseLayout(stock[i].layout); err != nil || seen[offer.Layout] {
			t.Fatalf("%s is a repeat, or illegal: %v", offer.Key, err)
		}
		seen[offer.Layout], seen[offer.Layout.Mirror()] = true, true
		for place := range junqi.Places {
			switch kind, _ := offer.Layout.At(place); {
			case place.Ground() == junqi.Headquarters && kind != junqi.Flag && kind != junqi.Lieutenant:
				t.Errorf("%s wastes a piece on %s", offer.Key, place)
			case kind == junqi.Flag:
				if guard, _ := offer.Layout.At(place + junqi.HomeCols); guard != junqi.Mine {
					t.Errorf("%s has no mine before its flag", offer.Key)
				}
			}
		}
		for _, l := range []i18n.Lang{i18n.English, i18n.Chinese} {
			if words := offer.Title(l) + offer.Note(l); strings.Contains(words, "."+offer.Key) {
				t.Errorf("%s lacks its words: %s", offer.Key, words)
			}
		}
	}
}

func TestAWithdrawnLayoutIsKeptForOneColourAlone(t *testing.T) {
	store.Use(store.Memory{})
	secret, public := Random(), Random()
	openLibrary("").saveAs("<mine>", public)
	Remember(secret)
	Withdraw(secret, junqi.Blue)
	if offers := Offers()[len(stock):]; len(offers) != 1 || offers[0].Layout != public || offers[0].Title(i18n.English) != "<mine>" {
		t.Errorf("anybody is offered %v", offers)
	}
	for owner, want := range map[string]bool{"red": false, "blue": true} {
		if has := slices.ContainsFunc(openLibrary(owner).own, func(e entry) bool { return e.layout == secret }); has != want {
			t.Errorf("that %s has it is %t", owner, has)
		}
	}
}
