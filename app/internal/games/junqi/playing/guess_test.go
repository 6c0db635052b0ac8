package playing

import (
	"maps"
	"strings"
	"testing"

	"sanqi/app/i18n"
	"sanqi/rules/junqi"
)

func TestKindsInWords(t *testing.T) {
	kinds := junqi.KindSet(0b1111) | junqi.Only(junqi.Mine) | junqi.Only(junqi.Bomb)
	got := []string{shortKinds(i18n.English, kinds), shortKinds(i18n.Chinese, kinds), longKinds(i18n.English, kinds)}
	if strings.Join(got, "; ") != "1–4/M/B; 司–旅/雷/炸; Marshal to Brigadier, Mine, Bomb" {
		t.Error(got)
	}
}

func FuzzParseGuesses(f *testing.F) {
	f.Add("a7=1 b11=M f1=2 c3=Q")
	f.Fuzz(func(t *testing.T, text string) {
		if guesses := parseGuesses(text); !maps.Equal(parseGuesses(guesses.String()), guesses) {
			t.Errorf("reads back as %s", guesses)
		}
	})
}
