package app

import (
	"math/rand/v2"
	"slices"
	"sort"
	"strings"
	"testing"

	"sanqi/app/i18n"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved/savedtest"
	"sanqi/app/internal/screen/postcard"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine"
)

// playJunqi plays a hidden game to its end, and returns its link without the moves, and those.
func playJunqi(board *junqi.Board, seed uint64, choose func(view junqi.View, ply int, random *rand.Rand) junqi.Move) (link nav.Route, moves []string) {
	rules, random := board.Definition(), rand.New(rand.NewPCG(seed, 1))
	var state game.State = junqi.StartWith(junqi.Rules{Board: board, Mode: junqi.Hidden}, random, func(junqi.Colour) junqi.Layout { return junqi.RandomLayout(random) })
	rule, start := rules.WriteStart(state)
	levels := "0" + strings.Repeat(".2", len(rules.Seating(state).Sides)-1)
	for !state.Result().Over {
		move := choose(rules.View(state, rules.Seating(state).ToAct).(junqi.View), len(moves), random).String()
		state, _ = state.Play(move)
		moves = append(moves, move)
	}
	link = nav.To("/").With("rule", rule).With("start", start).With("levels", levels)
	return link.With("date", "2030-01-01").With("seed", "4000000000").With("moved", "1000").With("uid", "k3v7q2m5xa"), moves
}

func mediumMove(view junqi.View, _ int, random *rand.Rand) junqi.Move {
	move, _ := engine.Medium.Choose(&view, random.Uint64())
	return move
}

// slowMove attacks only as often as it must to put off a draw.
func slowMove(view junqi.View, ply int, random *rand.Rand) junqi.Move {
	all := view.Moves()
	wanted := slices.DeleteFunc(slices.Clone(all), func(m junqi.Move) bool {
		_, attacks := view.At(m.To)
		return attacks != (ply%60 == 59)
	})
	if len(wanted) > 0 {
		all = wanted
	}
	return all[random.IntN(len(all))]
}

// BenchmarkPicturesCode finds how long games of Junqi are, and from which length the picture's code cannot hold one.
func BenchmarkPicturesCode(b *testing.B) {
	nav.UseMemory("#/")
	for _, board := range []*junqi.Board{junqi.Two, junqi.Four} {
		b.Run(board.Name, func(b *testing.B) {
			g := page.Named(games, board.Name)
			savedtest.Device(g.Rules)
			isTooLong := func(link nav.Route, moves []string) bool {
				played := savedtest.Follow(b, g.Rules, link.With("moves", strings.Join(append(slices.Clip(moves), game.AgreedDraw), ".")))
				card := postcard.OfGame(page.Visit{L: i18n.English, Game: g}, played, played.End(), 0)
				_, code := card.Draw(i18n.English, func(string, string) float64 { return 1 })
				return code.IsStandIn
			}
			var lengths, limits []int
			tooLong, longestHeld := 0, 0
			for seed := range uint64(40) {
				link, moves := playJunqi(board, seed, mediumMove)
				lengths = append(lengths, len(moves))
				if isTooLong(link, moves[:len(moves)-1]) {
					tooLong++
				}
				link, moves = playJunqi(board, seed, slowMove)
				if isTooLong(link, moves[:len(moves)-1]) {
					limits = append(limits, sort.Search(len(moves)-1, func(n int) bool { return isTooLong(link, moves[:n]) }))
				} else {
					longestHeld = max(longestHeld, len(moves))
				}
			}
			slices.Sort(lengths)
			b.ReportMetric(float64(lengths[len(lengths)/2]), "median-moves")
			b.ReportMetric(float64(slices.Max(lengths)), "most-moves")
			b.ReportMetric(float64(tooLong), "too-long")
			b.ReportMetric(float64(longestHeld), "longest-held")
			if len(limits) > 0 {
				b.ReportMetric(float64(slices.Min(limits)), "least-limit")
				b.ReportMetric(float64(slices.Max(limits)), "greatest-limit")
			}
		})
	}
}
