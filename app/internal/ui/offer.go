package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/platform"
)

// Deliver hands files to the user, in the way that was asked for.
type Deliver func(files ...platform.File)

// Offer returns a button that downloads files, and beside it one for the system's share sheet if there
// is one. Produce makes the files and delivers them, at once or later. Some browsers that are built into
// other apps neither download nor share, so a way to copy should stand near it.
func Offer(l i18n.Lang, content platform.Content, download *Button, produce func(app.Context, Deliver)) app.UI {
	download.OnClick = func(ctx app.Context) {
		produce(ctx, func(files ...platform.File) {
			for _, file := range files {
				file.Download()
			}
		})
	}
	if !platform.CanShare(content) {
		return Slot(download)
	}
	return app.Div().Class("with-share").Body(download, &Button{
		Label: l.T("ui.share", download.Label), Icon: IconShare, IconOnly: true, Action: "share-" + download.Action, Disabled: download.Disabled,
		OnClick: func(ctx app.Context) {
			produce(ctx, func(files ...platform.File) { Share(ctx, l, content, files...) })
		},
	})
}

// Share shows the system's share sheet, and says so if the browser refuses.
func Share(ctx app.Context, l i18n.Lang, content platform.Content, files ...platform.File) {
	go func() {
		if platform.Share(content, files) != nil {
			Toast(ctx, l.T("ui.share-failed"))
		}
	}()
}

// OfferLink returns a button that copies an address, and beside it one for the system's share sheet if there is one.
func OfferLink(l i18n.Lang, address string) app.UI {
	share := func(ctx app.Context) {
		go func() {
			if platform.ShareLink(address) != nil {
				Toast(ctx, l.T("ui.share-link-failed"))
			}
		}()
	}
	return Row(
		&Button{Label: l.T("ui.copy-link"), Icon: IconLink, Action: "copy-link", OnClick: func(ctx app.Context) { Copy(ctx, l, address) }},
		When(platform.CanShareLink(), func() app.UI {
			return &Button{Label: l.T("ui.share-link"), Icon: IconShare, Action: "share-link", OnClick: share}
		}),
	)
}
