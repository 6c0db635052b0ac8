package look

import (
	"os"
	"strings"
	"testing"

	"sanqi/app/i18n"
	"sanqi/app/internal/store"
	"sanqi/rules/junqi"
)

func TestFacesFollowTheLanguageUntilTheyAreChosen(t *testing.T) {
	for setting, want := range map[string][2]Faces{
		"": {Insignia, Characters}, "other": {Insignia, Characters}, "insignia": {Insignia, Insignia}, "chinese": {Characters, Characters},
	} {
		store.Use(store.Memory{})
		facesSetting.Set(setting)
		if got := [2]Faces{FacesFor(i18n.English), FacesFor(i18n.Chinese)}; got != want {
			t.Errorf("%q gives %v", setting, got)
		}
	}
}

func TestEveryKindHasInsigniaOfItsOwn(t *testing.T) {
	sheet, err := os.ReadFile("../css/insignia.css")
	if err != nil {
		t.Fatal(err)
	}
	seen := map[string]bool{"": true}
	for kind := range junqi.Kinds {
		_, rest, _ := strings.Cut(string(sheet), strings.Replace(insigniaClass(kind), "insignia ", ".", 1)+" {")
		picture, _, _ := strings.Cut(rest, "\n")
		if seen[picture] {
			t.Errorf("%s has no picture, or another's", kind)
		}
		seen[picture] = true
	}
}

func TestAPieceThatIsNotShownBearsNothingEvenIfItsKindIsProved(t *testing.T) {
	for _, faces := range []Faces{Insignia, Characters} {
		want, _ := faces.OnBoard(i18n.English, junqi.Piece{Colour: junqi.Red, Kinds: junqi.AnyKind})
		for kind := range junqi.Kinds {
			if piece, label := faces.OnBoard(i18n.English, junqi.Piece{Colour: junqi.Red, Kinds: junqi.Only(kind)}); piece != want || label.Text+label.Badge != "" {
				t.Errorf("%s is drawn as %v and %v", kind, piece, label)
			}
		}
	}
}
