package excerpt

import "testing"

func TestOf(t *testing.T) {
	for text, want := range map[string]string{
		"":           "",
		"a6-a":       "a6-a",
		"a6-a7":      "a6-a…",
		"司令军长工兵":     "司令军长…",
		"a\tb\n":     "a b ",
		"\x1b\u200b": `\x1b\u200b`,
		"a\xff":      "a\ufffd",
	} {
		if got := Of(text, 4); got != want {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}
