package app

import (
	"regexp"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/screen/home"
)

// Preview returns the home screen as HTML, for a page that is still waiting for its
// program. The games' messages must have been added to i18n.
func Preview(l i18n.Lang) string {
	page := app.Div().Class("shell preview").Body(
		app.Div().Class("header").Body(seal(l), app.Span().Class("place").Text(latinName)),
		home.Preview(l, games),
	)
	attribute := regexp.MustCompile(` [\w-]+(="[^"]*")?`)
	opening := regexp.MustCompile(`<\w+(` + attribute.String() + `)+`)
	// go-app writes attributes in no fixed order, and a script must not find its hooks before they work.
	return opening.ReplaceAllStringFunc(app.HTMLString(page), func(tag string) string {
		name, _, _ := strings.Cut(tag, " ")
		kept := slices.DeleteFunc(attribute.FindAllString(tag, -1), isHook)
		slices.Sort(kept)
		return name + strings.Join(kept, "")
	})
}

func isHook(attribute string) bool {
	name, _, _ := strings.Cut(attribute, "=")
	return slices.Contains([]string{" data-action", " data-game", " data-play", " data-piece", " data-point"}, name)
}
