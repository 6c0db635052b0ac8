package junqi

import (
	"cmp"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/internal/excerpt"
)

// A SeatView is a View with the facts that both players know.
type SeatView struct {
	View    View      // for game.Nobody, the State's Covered
	Colours [2]Colour // by side
	Last    Event     // the move that led here; it has no Route at the start
}

// String returns the first player's colour, the last mover's colour, the route or "-",
// a digit for each part of the Call, and then the View.
func (v SeatView) String() string {
	var route []string
	for _, square := range v.Last.Route {
		route = append(route, square.String())
	}
	var call []byte
	for _, part := range v.Last.parts() {
		call = append(call, map[bool]byte{false: '0', true: '1'}[*part])
	}
	words := []string{v.Colours[0].String(), v.Last.Colour.String(), cmp.Or(strings.Join(route, ","), "-"), string(call), v.View.String()}
	return strings.Join(words, " ")
}

// ParseSeatView reads what SeatView.String wrote. Its error is a *diag.Diagnostic.
func ParseSeatView(text string) (v SeatView, err error) {
	words := make([]string, 5)
	copy(words, strings.SplitN(text, " ", len(words)))
	v.View, err = readView(words[4])
	if err != nil {
		return SeatView{}, err
	}
	first, _ := parseColour(words[0])
	v.Colours = [2]Colour{first, first.Other()}
	v.Last.Colour, _ = parseColour(words[1])
	for name := range strings.SplitSeq(words[2], ",") {
		if square, ok := ParseSquare(name); ok {
			v.Last.Route = append(v.Last.Route, square)
			v.Last.Move = Move{From: v.Last.Route[0], To: square}
		}
	}
	for i, part := range v.Last.parts() {
		*part = i < len(words[3]) && words[3][i] == '1'
	}
	// Each value has one spelling, so whatever was misread comes out differently.
	if v.String() != text {
		return SeatView{}, diag.New("junqi.bad-view", excerpt.Of(text, maxQuote))
	}
	return v, nil
}

func (c *Call) parts() []*bool {
	return []*bool{&c.Falls[Red], &c.Falls[Blue], &c.ShowsFlag[Red], &c.ShowsFlag[Blue], &c.FlagTaken}
}
