package main

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"sanqi/cmd/sanqi/internal/build"
	"sanqi/cmd/sanqi/internal/class"
	"sanqi/rules/judge"
	"sanqi/rules/judge/suite"
)

// mostSampled is the most students whose programs are tried on the samples.
const mostSampled = 6

// votes counts, for each problem, the students who answer its sample.
type votes map[judge.Game]int

// leader returns the problem with the most votes, and by how many it leads.
func (v votes) leader() (game judge.Game, lead int) {
	games := slices.SortedFunc(maps.Keys(v), func(a, b judge.Game) int { return v[b] - v[a] })
	games = append(games, "", "")
	return games[0], v[games[0]] - v[games[1]]
}

// recognise returns the problem that a class's programs solve, or "" if the samples do not tell.
// It fails if none could be run for want of a compiler.
func (t *tester) recognise(found *class.Class) (judge.Game, error) {
	count, sampled := votes{}, 0
	var missing error
	err := t.untilSignal(func(ctx context.Context) {
		for _, student := range found.Students {
			_, lead := count.leader()
			if lead > 1 || sampled == mostSampled || ctx.Err() != nil {
				return
			}
			err := t.vote(ctx, student, count)
			if tool, ok := errors.AsType[build.MissingTool](err); ok {
				missing = tool.Cause
			} else if err == nil {
				sampled++
			}
		}
	})
	if game, lead := count.leader(); lead > 0 {
		return game, err
	}
	if sampled == 0 {
		return "", cmp.Or(err, missing)
	}
	return "", err
}

// vote counts a student for each problem whose sample a program of theirs answers. It fails if none could be run.
func (t *tester) vote(ctx context.Context, student *class.Student, count votes) (err error) {
	ran, answered := false, map[judge.Game]bool{}
	for _, sub := range student.Submissions() {
		t.progress.show(t.lang.T("drop.sampling", sub.Path))
		err = t.inTempDir(func(dir string) error { return t.trySamples(ctx, sub, dir, answered) })
		ran = ran || err == nil
	}
	for game := range answered {
		count[game]++
	}
	if ran {
		return nil
	}
	return err
}

// trySamples builds a program in dir, and adds to answered the problems whose samples it answers.
func (t *tester) trySamples(ctx context.Context, sub *class.Submission, dir string, answered map[judge.Game]bool) error {
	program, err := sub.Build(ctx, t.encoding, dir)
	if err != nil {
		return err
	}
	for _, game := range judge.Games() {
		ok, err := t.newTrial(suite.Of(game), program, dir, sub.Path).AnswersSample(ctx)
		if err != nil {
			return err
		}
		if ok {
			answered[game] = true
		}
	}
	return nil
}
