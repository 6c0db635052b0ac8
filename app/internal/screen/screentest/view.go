// Package screentest reads what a screen draws, and answers for the worker, without a browser.
package screentest

import (
	"cmp"
	"strings"
	"testing"

	"github.com/andybalholm/cascadia"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
	"golang.org/x/net/html"
)

// A View finds elements by CSS selectors. It draws the screen afresh for each question.
type View struct {
	t      testing.TB
	render func() app.UI
}

// Of returns the view of what a function draws, such as a screen's Render.
func Of(t testing.TB, render func() app.UI) View {
	t.Helper()
	return View{t, render}
}

func (v View) find(selector string) []*html.Node {
	v.t.Helper()
	root, err := html.Parse(strings.NewReader(app.HTMLString(v.render())))
	if err != nil {
		v.t.Fatal(err)
	}
	for n := range root.Descendants() {
		for i := range n.Attr {
			n.Attr[i].Val = cmp.Or(n.Attr[i].Val, "true") // go-app leaves that value out of its markup
		}
	}
	return cascadia.MustCompile(selector).MatchAll(root)
}

func (v View) first(selector string) *html.Node {
	v.t.Helper()
	found := v.find(selector)
	if len(found) == 0 {
		v.t.Fatalf("there is no %s", selector)
	}
	return found[0]
}

// Count returns how many elements match.
func (v View) Count(selector string) int {
	v.t.Helper()
	return len(v.find(selector))
}

// Text returns that of the first element that matches, with one space for each run of white space.
func (v View) Text(selector string) string {
	v.t.Helper()
	var text strings.Builder
	for n := range v.first(selector).Descendants() {
		if n.Type == html.TextNode {
			text.WriteString(n.Data)
		}
	}
	return strings.Join(strings.Fields(text.String()), " ")
}

// Attr returns an attribute of the first element that matches, or "".
func (v View) Attr(selector, name string) string {
	v.t.Helper()
	for _, attribute := range v.first(selector).Attr {
		if attribute.Key == name {
			return attribute.Val
		}
	}
	return ""
}

// WantCount fails the test unless so many elements match.
func (v View) WantCount(selector string, want int) {
	v.t.Helper()
	if got := v.Count(selector); got != want {
		v.t.Errorf("there are %d of %s, want %d", got, selector, want)
	}
}

// WantText fails the test unless an element has just this text.
func (v View) WantText(selector, want string) {
	v.t.Helper()
	if got := v.Text(selector); got != want {
		v.t.Errorf("%s says %q, want %q", selector, got, want)
	}
}

// WantContains fails the test unless an element's text has this part.
func (v View) WantContains(selector, part string) {
	v.t.Helper()
	if got := v.Text(selector); !strings.Contains(got, part) {
		v.t.Errorf("%s says %q, which lacks %q", selector, got, part)
	}
}

// WantAttr fails the test unless an element's attribute has this value.
func (v View) WantAttr(selector, name, want string) {
	v.t.Helper()
	if got := v.Attr(selector, name); got != want {
		v.t.Errorf("%s has %s=%q, want %q", selector, name, got, want)
	}
}

// WantPiece fails the test unless a point of the board has this piece.
func (v View) WantPiece(point, piece string) {
	v.t.Helper()
	v.WantAttr(At(point), "data-piece", piece)
}

// At selects a point of the board.
func At(point string) string { return `[data-point="` + point + `"]` }
