package main

import (
	"flag"
	"math/rand/v2"
	"slices"
	"time"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine/internal/budget"
	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/search"
	"sanqi/rules/match"
)

// An arena plays pairs of games from random balanced openings.
type arena struct {
	nodes   int64
	pairs   int
	limit   time.Duration
	seed    uint64
	detours int
	file    string

	variants []variant // take turns, a pair each
	variant            // of the present pair

	random  *rand.Rand
	umpire  *player // picks the openings and the detours
	started time.Time
}

// newArena reads the flags that all the playing commands share.
func newArena(flags *flag.FlagSet, args []string) (*arena, error) {
	a := new(arena)
	flags.Int64Var(&a.nodes, "nodes", 5000, "nodes a move")
	flags.IntVar(&a.pairs, "pairs", 200, "the most pairs of games")
	flags.DurationVar(&a.limit, "for", time.Hour, "start no pair after this long")
	flags.Uint64Var(&a.seed, "seed", 1, "picks the openings")
	flags.IntVar(&a.detours, "detours", 0, "the percentage of moves at which a side line is labelled too")
	flags.StringVar(&a.file, "o", "", "append the games to this `file`")
	variants := flags.String("variants", everyVariant, "the rules and sizes to play in turn")
	err := flags.Parse(args)
	if err == nil {
		a.variants, err = parseVariants(*variants)
	}
	if err == nil {
		a.random, a.started = rand.New(rand.NewPCG(a.seed, 0)), time.Now()
		a.umpire, err = newPlayer("-", a.nodes)
	}
	return a, err
}

// open reports whether to start another pair after so many, and picks its variant.
func (a *arena) open(played int) bool {
	a.variant = a.variants[played%len(a.variants)]
	return played < a.pairs && time.Since(a.started) < a.limit
}

// load gives p the position after the moves. It plays the last two, because
// the prior asks where they were.
func (p *player) load(v variant, moves []field.Cell) {
	set := max(len(moves)-2, 0)
	board := v.board(moves[:set])
	p.Load(&board, game.Side(set%2), v.Rule)
	for _, c := range moves[set:] {
		p.Field.Play(c)
	}
}

func (p *player) search() search.Result {
	return p.Search(search.Limits{Limits: budget.Limits{Nodes: p.nodes}})
}

// opening scatters a few stones around a random spot until neither side is
// far ahead.
func (a *arena) opening() []field.Cell {
	for {
		var moves []field.Cell
		spread, margin := 2+a.random.IntN(2), 1+a.random.IntN(a.Size/2)
		col, row := margin+a.random.IntN(a.Size-2*margin), margin+a.random.IntN(a.Size-2*margin)
		for n := 3 + a.random.IntN(6); len(moves) < n; {
			x, y := col-spread+a.random.IntN(2*spread+1), row-spread+a.random.IntN(2*spread+1)
			if c := field.Cell(y*a.Size + x); min(x, y) >= 0 && max(x, y) < a.Size && !slices.Contains(moves, c) {
				moves = append(moves, c)
			}
		}
		const even = 110
		a.umpire.load(a.variant, moves)
		if value := a.umpire.Value(); max(value, -value) > 2*even {
			continue
		}
		a.umpire.Forget(a.nodes)
		if score := a.umpire.search().Score; max(score, -score) <= even {
			return moves
		}
	}
}

// start returns the game after an opening.
func (a *arena) start(opening []field.Cell) gomoku.State {
	state, _ := gomoku.NewState(a.board(opening), game.Side(len(opening)%2), a.Rule) // it has too few stones for a five
	return state
}

// pair plays one opening with each colour, and returns p's score.
func (a *arena) pair(p, q *player) (match.Score, error) {
	a.umpire.Model, a.umpire.Tuning = p.Model, p.Tuning
	opening := a.opening()
	first, asBlack := a.play(opening, p, q)
	second, asWhite := a.play(opening, q, p)
	score := asBlack[game.First]
	score.Add(asWhite[game.Second])
	return score, appendRecords(a.file, first, second)
}

// play plays a game, and returns its record and each colour's score.
func (a *arena) play(opening []field.Cell, black, white *player) (record, [2]match.Score) {
	g := record{variant: a.variant, Moves: slices.Clone(opening)}
	var players [2]match.Player
	for side, p := range []*player{black, white} {
		p.Forget(8 * p.nodes)
		players[side].Choose = func(game.View) string { return a.move(p, &g) }
	}
	scores := match.Play(gomoku.Definition(), a.start(opening), players).Scores
	g.Result = float32(scores[game.First].Points())
	return g, scores
}

// move returns p's move and adds it to the record. It ends the game once the win is a matter of fours.
func (a *arena) move(p *player, g *record) string {
	if len(g.Moves) >= a.longestGame() {
		return game.AgreedDraw
	}
	p.load(a.variant, g.Moves)
	choices := p.Choices(true)
	best := choices[0].Cell()
	if len(choices) > 1 || p.Field.Has(p.Field.Turn, field.Five) {
		r := p.search()
		best = r.Line[0]
		g.Labels = append(g.Labels, label{Ply: len(g.Moves), Best: best, Score: r.Score})
		if search.Distance(r.Score) > 0 && !p.Quiet() {
			return game.Resign(p.Field.Turn.Other())
		}
		if search.Distance(r.Score) == 0 && a.random.IntN(100) < a.detours {
			a.detour(g)
		}
	}
	g.Moves = append(g.Moves, best)
	return a.point(best).String()
}

// detour labels a position that a few plausible moves lead to. A search meets
// many more of these than of positions that good play reaches.
func (a *arena) detour(g *record) {
	u, moves := a.umpire, slices.Clone(g.Moves)
	u.load(a.variant, moves)
	for n := 1 + a.random.IntN(4); n > 0 || u.Field.Has(u.Field.Turn.Other(), field.Five); n-- {
		if u.Field.Has(u.Field.Turn, field.Five) {
			return
		}
		choices := u.Choices(true)
		c := choices[min(int(3*a.random.ExpFloat64()), 20)%len(choices)].Cell()
		u.Field.Play(c)
		moves = append(moves, c)
	}
	if u.Quiet() {
		r := u.search()
		g.Labels = append(g.Labels, label{Ply: len(g.Moves), Detour: moves[len(g.Moves):], Best: r.Line[0], Score: r.Score})
	}
}
