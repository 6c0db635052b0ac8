package home

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/platform"
)

// An offlineNote says whether the app would start without the network.
type offlineNote struct {
	app.Compo
	L i18n.Lang

	listeners platform.Listeners
}

// OnMount implements app.Mounter.
func (n *offlineNote) OnMount(ctx app.Context) {
	n.listeners.Add(app.Window(), platform.OfflineEvent, func(app.Event) { ctx.Dispatch(func(app.Context) {}) })
}

// OnDismount implements app.Dismounter.
func (n *offlineNote) OnDismount() { n.listeners.Stop() }

// Render implements app.Composer.
func (n *offlineNote) Render() app.UI {
	state := platform.Offline()
	if state == "" {
		return app.Span()
	}
	return app.Span().DataSet("offline", state).Text(n.L.T("home.offline." + state))
}
