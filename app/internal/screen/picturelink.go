package screen

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/ui"
)

// PictureLink leads to the screen that reads a board from a picture, for the screen at a path.
func PictureLink(l i18n.Lang, g *page.Game, path string) app.HTMLA {
	return ui.Link(pictureRoute(g, path).String(), ui.IconPicture, l.T("ui.from-picture"), "from-picture")
}

// ReadPicture takes a file there.
func ReadPicture(g *page.Game, path string, file platform.File) {
	ui.HandOver(file, false)
	nav.Go(pictureRoute(g, path))
}

func pictureRoute(g *page.Game, path string) nav.Route {
	return nav.To(g.Path(page.Picture)).With("for", path)
}

// PictureTaker is a PictureLink for this screen, in a game that can read pictures. While it
// is shown, a picture may also be dropped or pasted anywhere on the page.
func PictureTaker(v page.Visit) app.UI {
	return ui.When(v.Game.Has(page.Picture), func() app.UI { return &pictureTaker{Visit: v} })
}

type pictureTaker struct {
	app.Compo
	page.Visit

	listeners platform.Listeners
}

// OnMount implements app.Mounter.
func (t *pictureTaker) OnMount(ctx app.Context) {
	ui.TakeFiles(ctx, &t.listeners, func(_ app.Context, file platform.File) { ReadPicture(t.Game, t.Route.Path, file) })
}

// OnDismount implements app.Dismounter.
func (t *pictureTaker) OnDismount() { t.listeners.Stop() }

// Render implements app.Composer.
func (t *pictureTaker) Render() app.UI { return PictureLink(t.L, t.Game, t.Route.Path) }
