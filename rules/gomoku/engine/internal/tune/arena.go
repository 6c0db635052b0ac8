package main

import (
	"flag"
	"math/rand/v2"
	"slices"
	"time"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/search"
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
	board, set := gomoku.NewBoard(v.Size), max(len(moves)-2, 0)
	for i, c := range moves[:set] {
		board.Set(v.point(c), gomoku.StoneOf(game.Side(i%2)))
	}
	p.Load(&board, game.Side(set%2), v.Rule)
	for _, c := range moves[set:] {
		p.Field.Play(c)
	}
}

func (p *player) think(v variant, moves []field.Cell) search.Result {
	p.load(v, moves)
	return p.Search(search.Limits{Nodes: p.nodes})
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
		if score := a.umpire.think(a.variant, moves).Score; max(score, -score) <= even {
			return moves
		}
	}
}

// pair plays one opening with each colour, and returns p's points out of two.
func (a *arena) pair(p, q *player) (float64, error) {
	a.umpire.Model, a.umpire.Tuning = p.Model, p.Tuning
	opening := a.opening()
	first, second := a.play(opening, [2]*player{p, q}), a.play(opening, [2]*player{q, p})
	return float64(first.Result + 1 - second.Result), appendRecords(a.file, first, second)
}

// play plays a game until the win is a matter of fours.
func (a *arena) play(opening []field.Cell, players [2]*player) record {
	g := record{variant: a.variant, Moves: slices.Clone(opening), Result: 0.5}
	for _, p := range players {
		p.Forget(8 * p.nodes)
	}
	for ply := len(opening); ply < a.longestGame(); ply++ {
		p := players[ply%2]
		p.load(a.variant, g.Moves)
		if choices := p.Choices(true); len(choices) == 1 && !p.Field.Has(p.Field.Turn, field.Five) {
			g.Moves = append(g.Moves, choices[0].Cell())
			continue
		}
		r := p.Search(search.Limits{Nodes: p.nodes})
		g.Labels = append(g.Labels, label{Ply: ply, Best: r.Line[0], Score: r.Score})
		if search.Distance(r.Score) > 0 && !p.Quiet() {
			g.Result = float32(1 - ply%2)
			break
		}
		if search.Distance(r.Score) == 0 && a.random.IntN(100) < a.detours {
			a.detour(&g)
		}
		g.Moves = append(g.Moves, r.Line[0])
	}
	return g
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
		r := u.Search(search.Limits{Nodes: u.nodes})
		g.Labels = append(g.Labels, label{Ply: len(g.Moves), Detour: moves[len(g.Moves):], Best: r.Line[0], Score: r.Score})
	}
}
