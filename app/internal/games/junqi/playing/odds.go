package playing

import (
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/client"
	"sanqi/app/internal/games/junqi/look"
	"sanqi/app/internal/ui"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/coach"
	"sanqi/rules/table"
)

// odds are what the computer makes of one hidden piece.
type odds struct {
	known       bool
	percentages [junqi.Kinds]int
	failure     error
}

// oddsOf returns those of a hidden piece, as far as the client has them. Once the user has asked
// for any, they come unasked, but never so as to mark a game that has had no advice.
func (sel *Selection) oddsOf(piece junqi.Piece, d *Display, c *client.Client) (o odds) {
	if sel.wantsOdds && c.Snapshot().Help.Has(table.Advice) && !c.HasAskedForEstimate() {
		c.AskForEstimate()
	}
	text, err := c.Estimate()
	if text != "" {
		o.percentages, err = coach.ParseEstimate(text, slices.Index(d.View.Pieces, piece))
	}
	o.known, o.failure = text != "" && err == nil, err
	return o
}

// likeliest returns the few kinds that the piece most probably is, in that order.
func (o odds) likeliest() []junqi.Kind {
	const most, least = 3, 10
	kinds := slices.Collect(junqi.AnyKind.All())
	sort.SliceStable(kinds, func(i, j int) bool { return o.percentages[kinds[i]] > o.percentages[kinds[j]] })
	enough := min(least, o.percentages[kinds[0]])
	return slices.DeleteFunc(kinds[:most], func(k junqi.Kind) bool { return o.percentages[k] < enough })
}

// writeOn adds a kind's chance to the button that guesses it.
func (o odds) writeOn(l i18n.Lang, choice *ui.Choice, kind junqi.Kind) {
	percent := o.percentages[kind]
	if percent == 0 {
		return
	}
	chance := strconv.Itoa(percent) + "%"
	choice.Picture = `<span class="with-odds">` + choice.Picture + `<b data-odds="` + kind.String() + `">` + chance + `</b> </span>`
	choice.Spoken = look.KindSpoken(l, kind, chance+" "+choice.Label)
	if slices.Contains(o.likeliest(), kind) {
		choice.Class += " likely"
	}
}

// oddsLine offers the chances, or names the likeliest kinds.
func (sel *Selection) oddsLine(l i18n.Lang, o odds, c *client.Client) app.UI {
	text := l.T("odds.counts")
	switch {
	case o.failure != nil:
		text = l.Explain(o.failure)
	case o.known:
		var kinds []string
		for _, kind := range o.likeliest() {
			kinds = append(kinds, l.T("odds.kind", look.PieceName(l, kind), o.percentages[kind]))
		}
		text = l.T("odds.likeliest", strings.Join(kinds, l.T("playing.comma")))
	case c.HasAskedForEstimate():
		text = l.T("odds.working")
	}
	ask := func(ctx app.Context) {
		sel.wantsOdds = true
		c.AskForEstimate()
		ui.FocusWhenDrawn(ctx, ".odds p")
	}
	return app.Div().Class("odds", ui.ClassIf(o.known, "known")).Body(
		app.P().Role("status").TabIndex(-1).Text(text),
		ui.When(!c.HasAskedForEstimate() || o.failure != nil, func() app.UI {
			return &ui.Button{Label: l.T("odds.show"), Action: "odds", OnClick: ask}
		}),
	)
}
