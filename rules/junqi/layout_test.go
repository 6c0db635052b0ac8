package junqi_test

import (
	"bytes"
	"strings"
	"testing"

	"sanqi/rules/internal/outside"
	"sanqi/rules/junqi"
)

// plainJQL is plainLayout as a file.
const plainJQL = "QQGame JQL File\x00\x57\x04\x00\x00" +
	"\x07\x0b\x0d\x0a\x05" + "\x04\x00\x0c\x00\x08" + "\x09\x06\x00\x0d\x07" +
	"\x0b\x00\x04\x00\x0a" + "\x0c\x03\x08\x09\x0d" + "\x03\x02\x03\x0c\x0b"

func TestSwap(t *testing.T) {
	layout, _ := junqi.ParseLayout(plainLayout)
	for pair, want := range map[string]string{
		"b1 d1": "", "a1 e2": "", "a5 e1": "", "a6 e1": "",
		"b1 c2": "layout.flag", "a3 a1": "layout.mine", "a5 e6": "layout.bomb", "a3 b3": "layout.camp", "a6 a7": "layout.other-half",
	} {
		a, b := junqi.PlaceAt(point(pair[:2])), junqi.PlaceAt(point(pair[3:]))
		swapped, err := layout.Swap(a, b)
		if back, _ := swapped.Swap(b, a); code(err) != want || err == nil && (swapped == layout || back != layout) {
			t.Errorf("%s: got %s, %v; want %s", pair, swapped, err, want)
		}
	}
}

func TestBadLayouts(t *testing.T) {
	for _, test := range []struct{ old, with, want string }{
		{"CGIFA/X", "XGIFA/C", "junqi.misplaced a6 layout.bomb"},
		{"X.H", "XH.", "junqi.misplaced b5 layout.camp"},
		{"CGIFA", "CGIF.", "layout.gap e6"},
		{"CGIFA", "AGIFA", "layout.too-many 2 piece.1 1"},
		{"CGIFA", "cGIFA", "1:1: position.bad-cell c"},
	} {
		if _, err := junqi.ParseLayout(strings.Replace(plainLayout, test.old, test.with, 1)); err == nil || !strings.HasPrefix(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %s", test.with, err, test.want)
		}
	}
}

func TestSetupTurnsBlueRound(t *testing.T) {
	layout, _ := junqi.ParseLayout(plainLayout)
	if got, want := junqi.Two.SetUp(layout, layout).String(), "ghmzm/iedmh/f.x.g/ci.be/d.h.x/afigc/"+plainLayout+" red"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestRandomLayoutsAreLegalAndAsVariedAsPeoples(t *testing.T) {
	const n = 4000
	seen, counts := map[junqi.Layout]bool{}, map[string]int{}
	for seed := range n {
		layout := junqi.RandomLayout(seeded(seed))
		if _, err := junqi.ParseLayout(layout.String()); err != nil {
			t.Fatalf("%s: %v", layout, err)
		}
		seen[layout] = true
		if kind, _ := layout.At(junqi.PlaceAt(point("b1"))); kind == junqi.Flag {
			counts["the flag on the left"]++
		} else {
			layout = layout.Mirror()
		}
		back := layout.String()[24:] // ranks 2 and 1
		if strings.ContainsAny(back[6:], "ABC") {
			t.Errorf("%s wastes a piece in the back rank", layout)
		}
		counts[back[9:10]+" in the other headquarters"]++
		if back[1:2]+back[6:9] == "MMZM" {
			counts["a triangle"]++
		}
	}
	for what, percent := range map[string]int{"the flag on the left": 50, "H in the other headquarters": 67, "M in the other headquarters": 28, "a triangle": 19} {
		if got := 100 * counts[what] / n; got < percent-3 || got > percent+2 || len(seen) != n {
			t.Errorf("%d%% of %d layouts have %s, want %d%%", got, len(seen), what, percent)
		}
	}
}

func TestJQL(t *testing.T) {
	for _, file := range []string{plainJQL, "Another writer\x00\x00" + plainJQL[16:]} {
		layout, err := junqi.ReadJQL([]byte(file))
		if err != nil || layout.String() != plainLayout || string(layout.JQL()) != plainJQL {
			t.Errorf("%q: got %s, %v", file, layout, err)
		}
	}
	for file, want := range map[string]string{
		"":                          "jql.not-jql",
		strings.Repeat("text ", 10): "jql.not-jql",
		plainJQL[:49]:               "jql.short 49 50",
		plainJQL + "\x00":           "jql.long 50",
		plainJQL[:49] + "\x0e":      "jql.bad-code 49 e1 14",
		plainJQL[:48] + "\x0c\x02":  "junqi.misplaced e1 layout.flag",
		plainJQL[:48] + "\x02\x0b":  "layout.too-many 2 piece.F 1",
	} {
		if _, err := junqi.ReadJQL([]byte(file)); err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", file, err, want)
		}
	}
}

func TestOutsideJQLFiles(t *testing.T) {
	for _, name := range []string{"lineup-1", "lineup-145", "qq-5"} {
		file := outside.Read(t, "junqi/layouts/"+name+".jql")
		if layout, err := junqi.ReadJQL(file); err != nil || !bytes.Equal(layout.JQL()[16:], file[16:]) {
			t.Errorf("%s: %s, %v", name, layout, err)
		}
	}
}

func FuzzLayoutFormats(f *testing.F) {
	f.Add([]byte(plainJQL))
	f.Add([]byte(plainLayout))
	f.Fuzz(func(t *testing.T, data []byte) {
		layout, err := junqi.ReadJQL(data)
		if err != nil {
			layout, err = junqi.ParseLayout(string(data))
			if err != nil {
				return
			}
		}
		fromFile, _ := junqi.ReadJQL(layout.JQL())
		fromText, _ := junqi.ParseLayout(layout.String())
		if _, err := junqi.Start(hiddenTwo, junqi.Two.SetUp(layout, layout)); err != nil || fromFile != layout || fromText != layout {
			t.Errorf("%s reads back as %s and %s, %v", layout, fromFile, fromText, err)
		}
	})
}
