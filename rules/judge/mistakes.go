package judge

import (
	"slices"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/judge/internal/direction"
	"sanqi/rules/junqi"
	"sanqi/rules/tomek"
)

type tomekFacts struct {
	board tomek.Board
	tomek.Verdict
	got tomek.Status
}

func (f *tomekFacts) gather(c *Case, got string) {
	f.board = c.Tomek
	f.Verdict, _ = c.Tomek.Judge()
	for f.got = tomek.Unfinished; f.got < tomek.Draw && f.got.String() != got; {
		f.got++
	}
}

// onlyLines reports whether there is a winner whose lines all run in one of the directions.
func (f *tomekFacts) onlyLines(directions ...game.Point) bool {
	return f.Lines != nil && !slices.ContainsFunc(f.Lines, func(l tomek.Line) bool {
		return !slices.Contains(directions, direction.Of(l))
	})
}

func (f *tomekFacts) needsT() bool {
	return f.Lines != nil && !slices.ContainsFunc(f.Lines, func(l tomek.Line) bool { return !throughT(f.board, l) })
}

func (f *tomekFacts) gotWin() bool { return f.got == tomek.XWon || f.got == tomek.OWon }

// strayT reports whether the player who was said to win would do so if the T
// stood on another square.
func (f *tomekFacts) strayT() bool {
	t := slices.Index(f.board[:], tomek.T)
	for i := range f.board {
		if moved := f.board; t >= 0 && f.gotWin() {
			moved[t], moved[i] = tomek.Empty, tomek.T
			if v, err := moved.Judge(); err == nil && v.Status == f.got {
				return true
			}
		}
	}
	return false
}

var tomekMistakes = []mistake[tomekFacts]{
	{"judge.cause.winners", func(f *tomekFacts) bool { return f.Lines != nil && f.gotWin() }},
	{"judge.cause.diagonal-t", func(f *tomekFacts) bool { return f.needsT() && f.onlyLines(direction.DownRight, direction.DownLeft) }},
	{"judge.cause.t", (*tomekFacts).needsT},
	{"judge.cause.down-left", func(f *tomekFacts) bool { return !f.gotWin() && f.onlyLines(direction.DownLeft) }},
	{"judge.cause.down-right", func(f *tomekFacts) bool { return !f.gotWin() && f.onlyLines(direction.DownRight) }},
	{"judge.cause.diagonals", func(f *tomekFacts) bool { return !f.gotWin() && f.onlyLines(direction.DownRight, direction.DownLeft) }},
	{"judge.cause.columns", func(f *tomekFacts) bool { return !f.gotWin() && f.onlyLines(direction.Down) }},
	{"judge.cause.rows", func(f *tomekFacts) bool { return !f.gotWin() && f.onlyLines(direction.Across) }},
	{"judge.cause.full-board", func(f *tomekFacts) bool {
		return f.Lines != nil && f.got == tomek.Draw && f.board.Count(tomek.Empty) == 0
	}},
	{"judge.cause.early-draw", func(f *tomekFacts) bool { return f.Status == tomek.Unfinished && f.got == tomek.Draw }},
	{"judge.cause.no-draw", func(f *tomekFacts) bool { return f.Status == tomek.Draw && f.got == tomek.Unfinished }},
	{"judge.cause.stray-t", func(f *tomekFacts) bool { return f.Lines == nil && f.strayT() }},
}

type gomokuFacts struct {
	board *gomoku.Board
	fours []gomoku.LiveFour
	none  bool         // the answer given was "No"
	stone gomoku.Stone // or else its colour, Empty if that is neither
	at    game.Point   // and its point, which may be off the board
}

func (f *gomokuFacts) gather(c *Case, got string) {
	colour, row, column, ok := readFour(got)
	*f = gomokuFacts{board: &c.Gomoku, fours: c.Gomoku.Danger().Fours, none: !ok, at: judgePoint(row, column)}
	if colour < len(gomokuDigits) {
		f.stone = gomoku.Stone(gomokuGrid.cells['0'+colour] - 1)
	}
}

// names reports whether the answer given has the colour of a live four and
// the point that spot picks for it.
func (f *gomokuFacts) names(spot func(four *gomoku.LiveFour) game.Point) bool {
	return slices.ContainsFunc(f.fours, func(four gomoku.LiveFour) bool {
		return four.Stone == f.stone && spot(&four) == f.at
	})
}

func (f *gomokuFacts) namesLastStone(directions ...game.Point) bool {
	return slices.ContainsFunc(f.fours, func(four gomoku.LiveFour) bool {
		return four.Stone == f.stone && four.Points[3] == f.at && slices.Contains(directions, direction.Of(four.Points))
	})
}

// missed reports whether "No" was given though there are fours, all of one kind.
func (f *gomokuFacts) missed(is func(four *gomoku.LiveFour) bool) bool {
	return f.none && !slices.ContainsFunc(f.fours, func(four gomoku.LiveFour) bool { return !is(&four) })
}

func (f *gomokuFacts) missedAlong(d game.Point) bool {
	return f.missed(func(four *gomoku.LiveFour) bool { return direction.Of(four.Points) == d })
}

// shows reports whether, in any of the eight directions, the line through the
// point given reads as one of the patterns. Each starts one step before that
// point, with x for the colour given, o for the other, and # for off the board.
func (f *gomokuFacts) shows(patterns ...string) bool {
	for _, d := range direction.All {
		for _, step := range [...]int{1, -1} {
			var line [6]byte
			for i := range line {
				line[i] = f.symbol(f.at.Step(d, (i-1)*step))
			}
			if slices.Contains(patterns, string(line[:])) {
				return true
			}
		}
	}
	return false
}

func (f *gomokuFacts) symbol(p game.Point) byte {
	switch {
	case !f.board.Contains(p):
		return '#'
	case f.board.At(p) == gomoku.Empty:
		return '.'
	case f.board.At(p) == f.stone:
		return 'x'
	}
	return 'o'
}

var gomokuMistakes = []mistake[gomokuFacts]{
	{"judge.cause.edge", func(f *gomokuFacts) bool { return f.shows("#xxxxo", "oxxxx#", "#xxxx#") }},
	{"judge.cause.diagonal-end", func(f *gomokuFacts) bool { return f.namesLastStone(direction.DownLeft, direction.DownRight) }},
	{"judge.cause.last-stone", func(f *gomokuFacts) bool { return f.namesLastStone(direction.All...) }},
	{"judge.cause.blocked", func(f *gomokuFacts) bool { return f.shows("#xxxxo", "oxxxx#", "#xxxx#", "oxxxxo") }},
	{"judge.cause.colours", func(f *gomokuFacts) bool {
		return f.fours != nil && f.fours[0].Points[0] == f.at && f.fours[0].Stone != f.stone
	}},
	{"judge.cause.from-zero", func(f *gomokuFacts) bool {
		return f.names(func(four *gomoku.LiveFour) game.Point { return four.Points[0].Step(direction.DownRight, -1) })
	}},
	{"judge.cause.transposed", func(f *gomokuFacts) bool {
		return f.names(func(four *gomoku.LiveFour) game.Point {
			return judgePoint(four.Points[0].Col+1, gomoku.JudgeSize-four.Points[0].Row)
		})
	}},
	{"judge.cause.later-four", func(f *gomokuFacts) bool { return f.names(firstStone) }},
	{"judge.cause.gap", func(f *gomokuFacts) bool {
		return f.shows(".x.xxx", ".xx.xx", ".xxx.x", "ox.xxx", "oxx.xx", "oxxx.x", "#x.xxx", "#xx.xx", "#xxx.x")
	}},
	{"judge.cause.border", func(f *gomokuFacts) bool {
		return f.missed(func(four *gomoku.LiveFour) bool { return onBorder(four.Points[0]) || onBorder(four.Points[3]) })
	}},
	{"judge.cause.one-end", func(f *gomokuFacts) bool {
		return f.missed(hasOneEnd) || f.names(firstStone) && hasOneEnd(&f.fours[0])
	}},
	{"judge.cause.down-left", func(f *gomokuFacts) bool { return f.missedAlong(direction.DownLeft) }},
	{"judge.cause.down-right", func(f *gomokuFacts) bool { return f.missedAlong(direction.DownRight) }},
	{"judge.cause.columns", func(f *gomokuFacts) bool { return f.missedAlong(direction.Down) }},
	{"judge.cause.rows", func(f *gomokuFacts) bool { return f.missedAlong(direction.Across) }},
}

func firstStone(four *gomoku.LiveFour) game.Point { return four.Points[0] }
func hasOneEnd(four *gomoku.LiveFour) bool        { return len(four.Ends) == 1 }

func onBorder(p game.Point) bool {
	return min(p.Row, p.Col) == 0 || max(p.Row, p.Col) == gomoku.JudgeSize-1
}

type junqiFacts struct {
	attacker, defender junqi.Kind
	rule               junqi.Rule
	got                string
}

func (f *junqiFacts) gather(c *Case, got string) {
	*f = junqiFacts{c.Attacker, c.Defender, junqi.Fight(c.Attacker, c.Defender).Rule, got}
}

var junqiMistakes = []mistake[junqiFacts]{
	{"judge.cause.bomb-flag", func(f *junqiFacts) bool { return f.attacker == junqi.Bomb && f.defender == junqi.Flag }},
	{"judge.cause.flag", func(f *junqiFacts) bool { return f.rule == junqi.FlagRule }},
	{"judge.cause.immobile", func(f *junqiFacts) bool { return f.rule == junqi.ImmobileRule }},
	{"judge.cause.bomb", func(f *junqiFacts) bool { return f.rule == junqi.BombRule }},
	{"judge.cause.engineer", func(f *junqiFacts) bool { return f.rule == junqi.MineRule && f.attacker == junqi.Engineer }},
	{"judge.cause.mine", func(f *junqiFacts) bool { return f.rule == junqi.MineRule }},
	{"judge.cause.equals", func(f *junqiFacts) bool { return f.rule == junqi.RankRule && f.attacker == f.defender }},
	{"judge.cause.ranks", func(f *junqiFacts) bool {
		return f.rule == junqi.RankRule && f.got == junqi.Fight(f.defender, f.attacker).Outcome.String()
	}},
}
