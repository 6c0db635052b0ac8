package junqi

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/client"
	"sanqi/app/internal/games/junqi/layouts"
	"sanqi/app/internal/games/junqi/playing"
	"sanqi/app/internal/games/junqi/replay"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// playBoard implements page.PlayBoard.
type playBoard struct{ selection playing.Selection }

func (b *playBoard) display(c *client.Client) *playing.Display {
	b.selection.Follow(c)
	return playing.OfClient(c, playing.ShowProofs.On())
}

func (b *playBoard) Scene(v page.Visit, c *client.Client) page.Scene {
	d := b.display(c)
	scene := b.selection.Scene(v.L, d, c)
	opensReplays := d.View.Rules.Board == junqi.Four
	scene.Tools = func(*saved.Game, page.Opener) []app.UI {
		tools := []app.UI{ui.Link(nav.To(v.Game.Path(page.Rules)).String(), ui.IconInfo, v.L.T("playing.rules"), "rules"), layouts.Link(v)}
		if opensReplays {
			tools = append(tools, &replay.Opener{Visit: v})
		}
		return tools
	}
	if opensReplays {
		scene.Receiver = func(page.Opener) app.UI { return &replay.Opener{Visit: v, NoButton: true} }
	}
	return scene
}

func (b *playBoard) Release() { b.selection.Release() }

func (b *playBoard) Pick(c *client.Client, p game.Point) string {
	return b.selection.Pick(b.display(c), p)
}
