package ui

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// Still holds a part of a screen that is built again only when its key changes, or when
// one of its own controls is used. The key must tell of all else that the part shows.
// The first build is kept, so it must be a method of something that lasts, such as the screen.
func Still(key string, build func() app.UI) app.UI { return &still{Key: key, build: build} }

type still struct {
	app.Compo
	Key   string
	build func() app.UI
}

// Render implements app.Composer.
func (s *still) Render() app.UI { return Slot(s.build()) }
