package screen

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/remote"
	"sanqi/app/internal/ui"
)

// Presence holds the place of the sign that a person on another device is "connected" or "away". For "" it is empty.
func Presence(l i18n.Lang, presence string) app.UI {
	return ui.When(presence != "", func() app.UI {
		word := l.T("seat." + presence)
		return app.I().Class("presence").DataSet("presence", presence).Role("img").Aria("label", word).Attr("title", word)
	})
}

// NameField asks for the name by which friends know the user.
func NameField(l i18n.Lang, set func(typed string)) app.UI {
	return &ui.TextField{
		Name: "name", Label: l.T("friends.name"), Placeholder: l.T("friends.optional"), Value: remote.OwnName.Get(), Longest: remote.LongestName,
		WhileTyping: true, OnChange: func(_ app.Context, typed string) { set(typed) },
	}
}
