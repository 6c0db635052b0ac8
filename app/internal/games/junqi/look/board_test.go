package look

import (
	"strings"
	"testing"

	"sanqi/app/i18n"
	"sanqi/app/internal/store"
	"sanqi/rules/junqi"
)

func TestASetUpNamesItsPointsAsTheGameWill(t *testing.T) {
	store.Use(store.Memory{})
	layout, _ := junqi.ParseLayout("CGIFA/X.H.D/EB.IC/G.X.F/HMDEI/MZMHG")
	for _, b := range []*junqi.Board{junqi.Two, junqi.Four} {
		for _, colour := range b.Colours {
			v := Layout(i18n.English, b, layout, colour)
			for place := range junqi.Places {
				got, want := v.PointName(place.Point()), b.Home(colour, place).String()
				if got != want || !strings.Contains(v.Backdrop, ">"+want[:1]+"<") || !strings.Contains(v.Backdrop, ">"+want[1:]+"<") {
					t.Errorf("%s's %s in %s is called %s, or lacks a coordinate", colour, want, b.Name, got)
				}
			}
		}
	}
}
