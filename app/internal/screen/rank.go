package screen

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/ui"
	"sanqi/rules/rating"
)

// RankName names a rank.
func RankName(l i18n.Lang, r rating.Rank) string { return l.T("rank." + r.String()) }

// Rank shows a standing on one line: its rank, its rating, its trend, and whether it is provisional.
func Rank(l i18n.Lang, s rating.Standing) app.UI { return RankWithGain(l, s, s.Trend()) }

// RankWithGain is Rank with some other gain or loss of points in place of the trend.
func RankWithGain(l i18n.Lang, s rating.Standing, gain int) app.UI {
	if !s.Rated() {
		return app.Span().Class("named-rank").DataSet("rank", "none").Body(app.Strong().Text(l.T("rank.none")))
	}
	return app.Span().Class("named-rank").DataSet("rank", s.Rank()).DataSet("rating", s.Points()).DataSet("settled", s.Settled).Body(
		app.Strong().Text(RankName(l, s.Rank())),
		app.Span().Class("rank-points").Text(s.Points()),
		trend(l, gain),
		ui.When(!s.Settled, func() app.UI { return app.Span().Class("rank-provisional").Text(l.T("rank.provisional")) }),
	)
}

func trend(l i18n.Lang, gain int) app.UI {
	way, sign, words := "steady", "±", l.T("rank.steady")
	if gain > 0 {
		way, sign, words = "up", "▲", l.T("rank.up", gain)
	} else if gain < 0 {
		way, sign, words = "down", "▼", l.T("rank.down", -gain)
	}
	return app.Span().Class("rank-trend").DataSet("trend", way).Attr("role", "img").Aria("label", words).Title(words).
		Text(sign + strconv.Itoa(max(gain, -gain)))
}
