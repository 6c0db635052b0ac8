// Package nav keeps the address's fragment and the screen in step.
package nav

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Route is a fragment such as "#/GAME/play?moves=a1.b2".
type Route struct {
	Path  string // such as "/GAME/play"; "/" for the home screen
	query string // as it stands in the address
}

// To returns the route to a path.
func To(path string) Route { return Route{Path: path} }

// Parse reads a fragment, with or without its "#". Any string is some route.
func Parse(fragment string) Route {
	path, query, _ := strings.Cut(strings.TrimPrefix(fragment, "#"), "?")
	return Route{Path: "/" + strings.Trim(path, "/"), query: query}
}

// OwnLink returns the route in a text that is nothing but a link to the app,
// on whichever host.
func OwnLink(text string) (Route, bool) {
	words := strings.Fields(text)
	if len(words) != 1 || !strings.HasPrefix(words[0], "http") {
		return Route{}, false
	}
	_, fragment, ok := strings.Cut(words[0], "#/")
	return Parse(fragment), ok
}

// String returns the fragment, with its "#".
func (r Route) String() string {
	if r.query == "" {
		return "#" + r.Path
	}
	return "#" + r.Path + "?" + r.query
}

// Get returns the first parameter with the given name, or "". A value that is
// badly escaped comes back as it stands, so that its reader can name the fault.
func (r Route) Get(name string) string {
	for pair := range strings.SplitSeq(r.query, "&") {
		if key, value, _ := strings.Cut(pair, "="); key == name {
			if plain, err := url.QueryUnescape(value); err == nil {
				return plain
			}
			return value
		}
	}
	return ""
}

// readable undoes the escapes that a fragment does not need.
var readable = strings.NewReplacer("%2F", "/", "%28", "(", "%29", ")", "%2C", ",", "%3A", ":", "%21", "!", "%2A", "*")

// With returns r with a parameter added. An empty value adds nothing.
func (r Route) With(name, value string) Route {
	if value == "" {
		return r
	}
	if r.query != "" {
		r.query += "&"
	}
	r.query += name + "=" + readable.Replace(url.QueryEscape(value))
	return r
}

// Without returns r without the parameters of a name.
func (r Route) Without(name string) Route {
	pairs := slices.DeleteFunc(strings.Split(r.query, "&"), func(pair string) bool {
		key, _, _ := strings.Cut(pair, "=")
		return key == name
	})
	r.query = strings.Join(pairs, "&")
	return r
}

// withPlainEnding returns the same route with a letter or a digit at the end of its query.
// Chat programs take any other last character for punctuation, and leave it out of the link.
func (r Route) withPlainEnding() Route {
	r.query = strings.TrimRight(r.query, "&")
	if r.query == "" {
		return r
	}
	rest, last := r.query[:len(r.query)-1], r.query[len(r.query)-1]
	switch {
	case last == '+':
		r.query = rest + "%20"
	case last < utf8.RuneSelf && !unicode.IsLetter(rune(last)) && !unicode.IsDigit(rune(last)):
		r.query = fmt.Sprintf("%s%%%02X", rest, last)
	}
	return r
}
