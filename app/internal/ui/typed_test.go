package ui

import "testing"

func TestNarrow(t *testing.T) {
	if got := Narrow("ｈ８ Ａ１－b2，五"); got != "h8 A1-b2,五" {
		t.Errorf("got %q", got)
	}
}

func TestWholeNumber(t *testing.T) {
	for text, want := range map[string]int64{"20": 20, "２０": 20, "１2\u3000": 12, "－７": -7} {
		if got, ok := WholeNumber(text); !ok || got != want {
			t.Errorf("%q gave %d, %v", text, got, ok)
		}
	}
	for _, text := range []string{"", "１．５", "1 2", "二十", "99999999999999999999"} {
		if got, ok := WholeNumber(text); ok {
			t.Errorf("%q gave %d", text, got)
		}
	}
}
