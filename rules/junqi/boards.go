package junqi

import "sanqi/rules/game"

// Two is the board for two armies, with Red below and Blue above.
var Two = newBoard(Board{
	Name: "junqi", Cols: 5, Rows: 12,
	Colours:    []Colour{Red, Blue},
	Modes:      []Mode{Hidden, Open, Flip},
	QuietLimit: 70,
	messages:   messages{badRules: "junqi.bad-rules", badMove: "junqi.bad-move", quiet: "result.quiet"},
}, boardMap{
	homes: map[Colour]home{
		Red:  {corner: "a1", right: game.Point{Col: 1}},
		Blue: {corner: "e12", right: game.Point{Col: -1}},
	},
	railways: "a2-e2 a6-e6 a7-e7 a11-e11 a2-a11 e2-e11 c6-c7",
})

// Four is the board for four armies. It is a cross, with Red on the right and the turn going anticlockwise.
var Four = newBoard(Board{
	Name: "junqi4", Cols: 17, Rows: 17,
	Colours:    []Colour{Red, Green, Purple, Blue},
	Modes:      []Mode{Hidden, Partners, Open},
	QuietLimit: 71,
	Teams:      true,
	messages:   messages{badRules: "four.bad-rules", badMove: "four.bad-move", quiet: "four.result-quiet"},
}, boardMap{
	homes: map[Colour]home{
		Red:    {corner: "q7", right: game.Point{Row: 1}},
		Blue:   {corner: "k17", right: game.Point{Col: -1}},
		Purple: {corner: "a11", right: game.Point{Row: -1}},
		Green:  {corner: "g1", right: game.Point{Col: 1}},
	},
	centre: "g7 i7 k7 g9 i9 k9 g11 i11 k11",
	railways: "p7-p11 l7-l11 g2-k2 g6-k6 b7-b11 f7-f11 g16-k16 g12-k12 " + // within a home
		"g2-g16 i6-i12 k2-k16 b7-p7 f9-l9 b11-p11 " + // across the centre
		"p7-l7-k6-k2 g2-g6-f7-b7 b11-f11-g12-g16 k16-k12-l11-p11", // round a curve
})
