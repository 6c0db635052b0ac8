package task

import (
	"time"

	"sanqi/app/internal/engine/job"
	"sanqi/rules/coach"
)

// Review is the Func of job.Review.
func (c Coach) Review(r job.Request, env Env) (string, error) {
	g, err := c.readGame(r)
	if err != nil {
		return "", err
	}
	if c.IsQuick {
		env.Crew.Cores = 1
	}
	r.Task = job.ReviewPart
	progress := reviewProgress{report: env.Progress}
	review, err := c.Reviewer.Review(g, func(questions []coach.Question) ([][]coach.Value, error) {
		answers := make([][]coach.Value, len(questions))
		progress.begin(len(questions))
		for i, q := range questions {
			r.Part = Pack(job.Findings{Values: q.About}.String(), int(q.Search), q.At)
			env.Crew.Give(Part{Request: r, Helper: AnyHelper, OnDone: func(answer string) (err error) {
				progress.step()
				answers[i], err = Values(answer)
				return err
			}})
		}
		err := env.Crew.Wait()
		return answers, err
	})
	return job.Findings{Reached: 100, Values: review.Values, Rescues: review.Rescues}.String(), err
}

// ReviewPart is the Func of job.ReviewPart.
func (c Coach) ReviewPart(r job.Request, _ Env) (string, error) {
	g, err := c.readGame(r)
	if err != nil {
		return "", err
	}
	var q coach.Question
	about, err := Unpack(r.Part, (*int)(&q.Search), &q.At)
	if err != nil {
		return "", err
	}
	q.About, err = Values(about)
	if err != nil {
		return "", err
	}
	return job.Findings{Values: c.Reviewer.Answer(g, q)}.String(), nil
}

func (c Coach) readGame(r job.Request) (coach.Game, error) {
	start, moves, err := c.Read(r)
	if err != nil {
		return coach.Game{}, err
	}
	return coach.NewGame(start, moves)
}

// Values returns those of a text that job.Findings wrote.
func Values(text string) ([]coach.Value, error) {
	found, err := job.ParseFindings(job.Reply{Stage: job.Done, Text: text})
	return found.Values, err
}

// A reviewProgress tells how far a review has come. Nobody knows how many rounds
// of questions there will be, so each counts for a third of what is left.
type reviewProgress struct {
	report     func(string)
	done, each float64 // in percent
	throttle   Throttle
}

func (p *reviewProgress) begin(questions int) {
	p.each = (100 - p.done) / 3 / float64(max(questions, 1))
}

// step reports only now and then, since the page takes time from the helpers to draw.
func (p *reviewProgress) step() {
	p.done += p.each
	if p.throttle.Allows(time.Second / 4) {
		p.report(job.Findings{Reached: int(p.done)}.String())
	}
}
