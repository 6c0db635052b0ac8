package screen

import (
	"path"
	"slices"
	"strings"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/ui"
)

// OpenFile takes a file to the first screen that opens such files, and reports whether there is one.
func OpenFile(games []*page.Game, file platform.File) bool {
	ending := strings.ToLower(path.Ext(file.Name()))
	for _, g := range games {
		if i := slices.IndexFunc(g.Screens, func(e page.Entry) bool { return slices.Contains(e.Opens, ending) }); i >= 0 {
			there := g.Path(g.Screens[i].Name)
			isShown := nav.Current().Path == there
			ui.HandOver(file, isShown)
			if !isShown {
				nav.Go(nav.To(there))
			}
			return true
		}
	}
	return false
}
