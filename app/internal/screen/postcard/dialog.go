package postcard

import (
	"encoding/base64"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/ui"
)

// A Dialog shows the picture of a card, and the ways to send it.
type Dialog struct {
	app.Compo
	L       i18n.Lang
	Card    func() *Card // is asked once
	OnClose func(app.Context)

	card *Card
	link Link
	png  platform.File
	// source is the picture as a data URL, which a long press can save even in a chat app's own browser. It is "" until that is drawn.
	source  string
	problem error
}

// OnInit implements app.Initializer.
func (d *Dialog) OnInit() { d.card = d.Card() }

// OnMount implements app.Mounter.
func (d *Dialog) OnMount(ctx app.Context) {
	var svg string
	svg, d.link = d.card.Draw(d.L, platform.TextWidth)
	go func() {
		png, err := platform.PNGFile(d.card.FileName, svg)
		var data []byte
		if err == nil {
			data, err = png.Read(png.Size())
		}
		ctx.Dispatch(func(app.Context) {
			d.png, d.problem = png, err
			if err == nil {
				d.source = "data:image/png;base64," + base64.StdEncoding.EncodeToString(data)
			}
		})
	}()
}

// Render implements app.Composer.
func (d *Dialog) Render() app.UI {
	return ui.Slot(&ui.Dialog{L: d.L, Title: d.L.T("postcard.title"), OnClose: d.OnClose, Content: d.content})
}

func (d *Dialog) content() []app.UI {
	l, isDue := d.L, d.source == ""
	return []app.UI{
		app.Div().Class("postcard", ui.ClassIf(d.link.IsStandIn, "with-notice")).Body(
			ui.When(!isDue, func() app.UI {
				return app.Img().Attr("src", d.source).Alt(Join(d.card.Title, d.card.Detail)).DataSet("picture-link", d.link.Address)
			}),
			ui.When(d.problem != nil, func() app.UI { return ui.Notice(ui.Error, l.T("postcard.failed", d.problem)) }),
		),
		ui.When(d.link.IsStandIn, func() app.UI { return ui.Notice(ui.Info, l.T("postcard.too-long")) }),
		app.Div().Class("postcard-actions").Body(
			ui.When(platform.CanShare(platform.Picture), func() app.UI {
				return &ui.Button{Label: l.T("postcard.share"), Icon: ui.IconShare, Action: "share-picture", Primary: true, Disabled: isDue, OnClick: d.share}
			}),
			&ui.Button{
				Label: l.T("postcard.save"), Icon: ui.IconDownload, Action: "picture", Primary: !platform.CanShare(platform.Picture), Disabled: isDue,
				OnClick: func(app.Context) { d.png.Download() },
			},
			&ui.Button{Label: l.T("ui.copy"), Icon: ui.IconCopy, Action: "copy-picture", Disabled: isDue, OnClick: d.copy},
			&ui.Button{
				Label: l.T("ui.copy-link"), Icon: ui.IconLink, Action: "copy-link", Disabled: d.card.Address == "",
				OnClick: func(ctx app.Context) { ui.Copy(ctx, l, d.card.Address) },
			},
		),
	}
}

func (d *Dialog) share(ctx app.Context) { ui.Share(ctx, d.L, platform.Picture, d.png) }

func (d *Dialog) copy(ctx app.Context) {
	go func() { ui.SayCopied(ctx, d.L, platform.CopyPicture(d.png)) }()
}
