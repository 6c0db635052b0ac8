package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen/postcard"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
)

// hasPicture reports whether the game can be sent as a picture. One with secrets cannot.
func (v *View) hasPicture() bool {
	return v.Game.Picture != nil && v.parts.Saved != nil && !v.c.Client.HasSecrets()
}

// pictureButton holds the place of a button that opens the picture.
func (v *View) pictureButton(label, action string) app.UI {
	return ui.When(v.hasPicture(), func() app.UI {
		return &ui.Button{Label: label, Icon: ui.IconPicture, Action: action, OnClick: ui.Do(v.openPicture)}
	})
}

// openPicture takes the position that is on the board now. The game may go on behind the dialog.
func (v *View) openPicture() {
	var g *saved.Game
	g, v.c.Problem = v.parts.Saved()
	v.c.More = false
	if g == nil {
		return
	}
	user := game.Nobody
	if here := v.c.Client.Here(); len(here) == 1 && g.ID() != "" { // a link may be anybody's
		user = here[0]
	}
	v.c.Picture = postcard.OfGame(v.Visit, g, v.c.Client.Current(), user)
}

func (v *View) pictureDialog() app.UI {
	c, card := v.c, v.c.Picture
	return &postcard.Dialog{L: v.L, Card: func() *postcard.Card { return card }, OnClose: func(app.Context) { c.Picture = nil }}
}
