package computer

import (
	"cmp"
	"errors"

	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/engine/task"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/coach"
	"sanqi/rules/junqi/coach/expert"
	"sanqi/rules/junqi/engine"
)

func hint(view *junqi.View, r job.Request) (string, error) {
	move, ok := engine.Expert.Choose(view, r.Seed)
	if !ok {
		return "", errNoMove
	}
	return move.String() + "\t" + expert.Oracle.Why(view, move, r.Seed).String(), nil
}

func estimate(view *junqi.View, _ job.Request) (string, error) {
	return expert.Oracle.Estimate(view), nil
}

// review returns the task that is given a start and its moves, and answers with a coach.Review.
func review(board *junqi.Board) task.Func {
	return func(r job.Request, env task.Env) (string, error) {
		position, moves := r.Subject()
		start, err := board.ParseStart(r.Rule, position)
		if err != nil {
			return "", err
		}
		review, err := expert.Oracle.Review(start, moves, func(sofar coach.Review) {
			env.Progress(sofar.String())
			task.Breathe()
		})
		return review.String(), err
	}
}

// try returns the task that is given a view, a move to try and a better one, and answers with a coach.Trial.
func try(board *junqi.Board) task.Func {
	return func(r job.Request, _ task.Env) (string, error) {
		position, moves := r.Subject()
		view, err := board.ParseView(position)
		if err != nil {
			return "", err
		}
		if len(moves) != 2 {
			return "", errors.New("worker: try takes two moves")
		}
		tried, _ := junqi.ParseMove(moves[0])
		better, _ := junqi.ParseMove(moves[1])
		if err := cmp.Or(view.Check(tried), view.Check(better)); err != nil {
			return "", err
		}
		return expert.Oracle.Try(&view, tried, better, r.Seed).String(), nil
	}
}
