package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/ui"
)

// keys lists what the keyboard can do, for the dialog that "?" opens.
var keys = []struct {
	names []string
	does  string
}{
	{[]string{"Tab"}, "keys.tab"},
	{[]string{"←", "↑", "↓", "→"}, "keys.arrows"},
	{[]string{"Home", "End", "PgUp", "PgDn"}, "keys.edges"},
	{[]string{"h", "8"}, "keys.type"},
	{[]string{"Enter", "Space"}, "keys.pick"},
	{[]string{"[", "]"}, "keys.step"},
	{[]string{"{", "}"}, "keys.ends"},
	{[]string{"Esc"}, "keys.close"},
	{[]string{"?"}, "keys.help"},
}

func (s *shell) keysDialog() app.UI {
	l := s.prefs.Lang
	return &ui.Dialog{L: l, Title: l.T("keys.title"), OnClose: func(app.Context) { s.showKeys = false }, Content: func() []app.UI {
		var rows []app.UI
		for _, key := range keys {
			var names []app.UI
			for _, name := range key.names {
				names = append(names, app.Kbd().Text(name))
			}
			rows = append(rows, app.Dt().Body(names...), app.Dd().Text(l.T(key.does)))
		}
		return []app.UI{app.Dl().Class("keys").Body(rows...)}
	}}
}
