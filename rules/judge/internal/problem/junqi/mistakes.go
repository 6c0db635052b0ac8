package junqi

import (
	"sanqi/rules/judge/internal/input"
	"sanqi/rules/judge/internal/output"
	"sanqi/rules/junqi"
)

// facts is what the mistakes are tested on: a case, and the wrong answer given.
type facts struct {
	attacker, defender junqi.Kind
	rule               junqi.Rule
	got                string
}

func (f *facts) gather(c *input.Case, got string) {
	*f = facts{c.Attacker, c.Defender, junqi.Fight(c.Attacker, c.Defender).Rule, got}
}

var mistakes = []output.Mistake[facts]{
	{Code: "judge.cause.bomb-flag", Fits: func(f *facts) bool { return f.attacker == junqi.Bomb && f.defender == junqi.Flag }},
	{Code: "judge.cause.flag", Fits: func(f *facts) bool { return f.rule == junqi.FlagRule }},
	{Code: "judge.cause.immobile", Fits: func(f *facts) bool { return f.rule == junqi.ImmobileRule }},
	{Code: "judge.cause.bomb", Fits: func(f *facts) bool { return f.rule == junqi.BombRule }},
	{Code: "judge.cause.engineer", Fits: func(f *facts) bool { return f.rule == junqi.MineRule && f.attacker == junqi.Engineer }},
	{Code: "judge.cause.mine", Fits: func(f *facts) bool { return f.rule == junqi.MineRule }},
	{Code: "judge.cause.equals", Fits: func(f *facts) bool { return f.rule == junqi.RankRule && f.attacker == f.defender }},
	{Code: "judge.cause.ranks", Fits: func(f *facts) bool {
		return f.rule == junqi.RankRule && f.got == junqi.Fight(f.defender, f.attacker).Outcome.String()
	}},
}

func newDiagnoser() output.Diagnoser { return output.NewDiagnoser(mistakes, (*facts).gather) }
