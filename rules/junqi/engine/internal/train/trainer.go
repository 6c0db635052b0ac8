package main

import (
	"fmt"
	"math"
	"math/rand/v2"

	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine/internal/expert"
)

// A trainer is an actor and a critic. The policy, which knows only what its army may, makes the
// moves. The value, which sees every piece, says whether things then went better than it expected.
type trainer struct {
	rules         []junqi.Rules
	rate, entropy float32
	random        *rand.Rand
	thinker       expert.Thinker

	model, gradient *expert.Model
	adam            adam
	pending         int // the moves in the gradient
	layouts         layoutLearner
	tally           tally
}

func newTrainer(random *rand.Rand) *trainer {
	return &trainer{random: random, model: expert.Untrained(random), gradient: expert.NewModel(), adam: newAdam()}
}

// A record is one game. Its values are for Red's side.
type record struct {
	steps   []step
	outcome float32
	layouts map[junqi.Colour]junqi.Layout
}

// A step is one move.
type step struct {
	side     float32 // 1 for Red's, and else -1
	decision expert.Decision
	value    float32         // before it
	verdict  *expert.Verdict // nil for those that the value does not learn from
	cost     float32         // of putting off the next collision
}

const (
	// Neighbouring positions are much alike, so the value and the hints learn from only one in so many.
	valueEvery, hintsEvery = 3, 16
	// stallingCost is what a side pays for a move just before an even game is drawn. Without it both would wait for
	// the other to attack. A side that is far ahead needs no spur, and one far behind should hold out.
	stallingCost = 0.03
)

func (t *trainer) play(rules junqi.Rules) record {
	layouts := map[junqi.Colour]junqi.Layout{}
	r := t.playFrom(junqi.StartWith(rules, t.random, func(c junqi.Colour) junqi.Layout {
		layouts[c] = t.layouts.draw(t.random)
		return layouts[c]
	}))
	r.layouts = layouts
	return r
}

func (t *trainer) playFrom(start junqi.State) (r record) {
	p := t.model.Start(start)
	for !p.IsOver() {
		r.steps = append(r.steps, t.move(p))
	}
	r.outcome = t.thinker.Judge(p, junqi.Red).Value
	t.tally.games++
	if r.outcome == 0 {
		t.tally.draws++
	}
	return r
}

func (t *trainer) move(p *expert.Position) step {
	verdict := t.thinker.Judge(p, junqi.Red)
	s := step{side: -1, value: verdict.Value}
	if p.Friends(p.Turn(), junqi.Red) {
		s.side = 1
	}
	if t.random.IntN(valueEvery) == 0 {
		s.verdict = verdict.Keep()
	}
	if t.random.IntN(hintsEvery) == 0 {
		p.CorrectHints(t.gradient)
	}
	decision := t.thinker.Decide(p)
	s.decision = decision.Keep(decision.Sample(t.random))
	chosen := &s.decision.Options[0]
	p.Play(chosen.Move)
	evenness := max(1-4*max(s.value, -s.value), 0)
	s.cost = stallingCost * p.Stalling() * p.Stalling() * evenness
	t.tally.moves++
	t.tally.surprise -= math.Log(float64(chosen.Share))
	return s
}

// What is left, with each move further back, of the blame for a change of value: for the policy, the value and the layouts.
const policyFade, valueFade, layoutFade = 0.88, 0.96, 0.99

// haste is what is left of a result with each move that it takes.
const haste = 0.9995

// learn takes each move's advantage from the changes of value that followed it (generalised advantage estimation).
func (t *trainer) learn(r record) {
	const movesToStep = 2500
	next := r.outcome
	var forPolicy, forValue, forLayouts float32
	costs := map[float32]float32{}
	for i := len(r.steps) - 1; i >= 0; i-- {
		s := &r.steps[i]
		change := haste*next - s.value
		forPolicy, forValue, forLayouts = change+policyFade*forPolicy, change+valueFade*forValue, change+layoutFade*forLayouts
		costs[s.side] = s.cost + policyFade*policyFade*costs[s.side]
		s.decision.Reinforce(t.model, t.gradient, s.side*forPolicy-costs[s.side], t.entropy)
		if s.verdict != nil {
			s.verdict.Correct(t.model, t.gradient, s.value+forValue)
		}
		next = s.value
		t.tally.misses += float64((r.outcome - s.value) * (r.outcome - s.value))
	}
	t.layouts.learn(r.layouts, next+forLayouts)
	t.pending += len(r.steps)
	if t.pending >= movesToStep {
		t.adam.step(t.model, t.gradient, t.rate)
		t.pending = 0
	}
}

// A tally shows how the latest games went.
type tally struct{ games, draws, moves, surprise, misses float64 }

func (t tally) String() string {
	return fmt.Sprintf("%.0f moves each, %.0f%% drawn, entropy %.2f, the value's squared error %.3f",
		t.moves/t.games, 100*t.draws/t.games, t.surprise/t.moves, t.misses/t.moves)
}
