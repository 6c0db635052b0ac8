package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/session"
	"sanqi/app/internal/ui"
)

// reviewed reports whether the coach goes over games of this kind.
func reviewed(s *session.Session) bool { return s.Game == "tomek" || s.Game == "gomoku" }

func reviewLink(s *session.Session, label, action string) app.HTMLA {
	return ui.Link(s.Route("/"+s.Game+"/review").String(), ui.IconReview, label, action)
}

func analysisLink(l i18n.Lang, s *session.Session) app.UI {
	return ui.Link(s.Route("/gomoku/analysis").String(), ui.IconAnalyse, l.T("analysis.open"), "analyse")
}
