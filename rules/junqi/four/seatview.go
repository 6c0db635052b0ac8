package four

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/internal/excerpt"
	"sanqi/rules/junqi/four/internal/ground"
)

// A SeatView is a View with the move that led to it.
type SeatView struct {
	View View
	Last Event
}

// String returns the army that moved, the defender, the route or "-", a digit for each yes or
// no of the Event, a digit for each army's Fate by it, and then the View.
func (v SeatView) String() string {
	var route []string
	for _, p := range v.Last.Route {
		route = append(route, p.String())
	}
	var flags, fates string
	for _, flag := range v.Last.flags() {
		flags += strconv.Itoa(index(*flag))
	}
	for _, fate := range v.Last.Out {
		fates += strconv.Itoa(int(fate))
	}
	words := []string{v.Last.Army.String(), v.Last.Defender.String(), cmp.Or(strings.Join(route, ","), "-"), flags, fates, v.View.String()}
	return strings.Join(words, " ")
}

// ParseSeatView reads what SeatView.String wrote. Its error is a *diag.Diagnostic.
func ParseSeatView(text string) (v SeatView, err error) {
	words := make([]string, 6)
	copy(words, strings.SplitN(text, " ", len(words)))
	v.View, err = ParseView(words[5])
	if err != nil {
		return SeatView{}, err
	}
	v.Last.Army = Army(max(slices.Index(armyNames, words[0]), 0))
	v.Last.Defender = Army(max(slices.Index(armyNames, words[1]), 0))
	for name := range strings.SplitSeq(words[2], ",") {
		if p, ok := game.ParsePoint(name); ok && ground.At(p) != ground.Off {
			v.Last.Route = append(v.Last.Route, p)
		}
	}
	for i, flag := range v.Last.flags() {
		*flag = i < len(words[3]) && words[3][i] == '1'
	}
	for a := range min(len(words[4]), int(Armies)) {
		v.Last.Out[a] = min(Fate(words[4][a]-'0'), Absent)
	}
	// Each value has one spelling, so whatever was misread comes out differently.
	if v.String() != text {
		return SeatView{}, diag.New("junqi.bad-view", excerpt.Of(text, maxQuote))
	}
	return v, nil
}

func (e *Event) flags() []*bool {
	flags := []*bool{&e.Turns}
	for a := range Armies {
		flags = append(flags, &e.Falls[a], &e.ShowsFlag[a])
	}
	return flags
}
