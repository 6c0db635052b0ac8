package nav

import "testing"

func TestParse(t *testing.T) {
	for _, c := range []struct{ fragment, path, p string }{
		{"", "/", ""},
		{"#", "/", ""},
		{"#/tomek/", "/tomek", ""},
		{"#tomek?p=X./.O", "/tomek", "X./.O"},
		{"#/gomoku?utm=1&p=x.%2F..%20o", "/gomoku", "x./.. o"},
		{"#/gomoku?p=x./..+o", "/gomoku", "x./.. o"},
		{"#/tomek?p=100%", "/tomek", "100%"},
	} {
		if r := Parse(c.fragment); r.Path != c.path || r.Get("p") != c.p {
			t.Errorf("%q: got %q with %q", c.fragment, r.Path, r.Get("p"))
		}
	}
}

func TestPositionsStayReadable(t *testing.T) {
	if got, want := To("/gomoku").With("p", "x./.. o").With("none", "").String(), "#/gomoku?p=x./..+o"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestALinkEndsInNothingThatAChatProgramStrips(t *testing.T) {
	for fragment, want := range map[string]string{
		"#/tomek?p=X.../....": "#/tomek?p=X.../...%2E",
		"#/a?name=good!":      "#/a?name=good%21",
		"#/a?name=(1)&":       "#/a?name=(1%29",
		"#/a?moves=h8.Cab_":   "#/a?moves=h8.Cab%5F",
		"#/a?name=b+":         "#/a?name=b%20",
		"#/a?moves=h8.i9":     "#/a?moves=h8.i9",
		"#/":                  "#/",
	} {
		if got := Parse(fragment).withPlainEnding().String(); got != want {
			t.Errorf("%s: got %s, want %s", fragment, got, want)
		}
	}
}

func FuzzRoute(f *testing.F) {
	f.Add("#/tomek?p=a&b=%", "x & 棋 #=%2F")
	f.Fuzz(func(t *testing.T, fragment, value string) {
		r := Parse(fragment)
		if again := Parse(r.String()); again != r {
			t.Errorf("%q became %q", r, again)
		}
		if got := To(r.Path).With("v", value).withPlainEnding().Get("v"); got != value {
			t.Errorf("%q came back from a link as %q", value, got)
		}
		if got := Parse(To(r.Path).With("v", value).String()).Get("v"); got != value {
			t.Errorf("%q came back as %q", value, got)
		}
	})
}
