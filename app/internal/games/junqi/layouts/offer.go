package layouts

import (
	"strings"

	"sanqi/app/i18n"
	"sanqi/rules/junqi"
)

// An Offer is a layout with which a game can start at once.
type Offer struct {
	Key    string // names it from one visit to the next
	Layout junqi.Layout

	name string // of a saved layout
}

// The keys of the offers that are not stock or saved layouts.
const (
	InEditor = "editor" // the layout that was left in the editor
	LastGame = "last"   // the army of the game before
)

const savedPrefix = "saved:"

var stock = [...]struct{ key, layout string }{
	{"balanced", "CGDGC/A.H.B/XI.IX/E.F.E/DMFIG/MZMHH"},
	{"hook", "AFCGE/B.H.D/CI.GX/X.I.D/IFEMG/HHMZM"},
	{"spear", "DGAGD/E.B.E/XC.CX/F.I.F/IGHMI/HHMZM"},
	{"fortress", "EGFGD/C.H.C/DI.IA/X.F.E/BMXIG/MZMHH"},
	{"decoy", "BGEHD/X.G.A/FI.IE/D.F.C/IMCMX/MHGZH"},
}

// Stock returns the layouts that come with the game. The first suits a newcomer.
func Stock() []Offer {
	offers := make([]Offer, len(stock))
	for i, s := range stock {
		offers[i].Key = s.key
		offers[i].Layout, _ = junqi.ParseLayout(s.layout) // a test holds them legal
	}
	return offers
}

// Offers returns the Stock, the layout in the editor if there is one, and the saved
// layouts that anybody may see. It waits for storage.
func Offers() []Offer {
	offers := Stock()
	if layout, err := junqi.ParseLayout(latest.Get()); err == nil {
		offers = append(offers, Offer{Key: InEditor, Layout: layout})
	}
	for _, saved := range openLibrary("").own {
		if saved.err == nil {
			offers = append(offers, Offer{savedPrefix + saved.id, saved.layout, saved.name})
		}
	}
	return offers
}

// Title returns the offer's name. That of a saved layout is the user's own text.
func (o Offer) Title(l i18n.Lang) string {
	if strings.HasPrefix(o.Key, savedPrefix) {
		return o.name
	}
	return l.T("offer." + o.Key)
}

// Note says in a line what to expect of the layout.
func (o Offer) Note(l i18n.Lang) string {
	kind, _, _ := strings.Cut(o.Key, ":")
	return l.T("offer-note." + kind)
}
