package task

import (
	"errors"
	"slices"

	"sanqi/app/internal/engine/job"
)

// A Part is a piece of a task that a helper does. Its functions are called during Crew.Wait,
// one at a time, and may give out further parts.
type Part struct {
	job.Request
	// Helper is the number of the one that is to do it, or AnyHelper. A helper
	// may remember its earlier parts of the same task.
	Helper int
	// Cost is a guess in any unit. Of the parts that wait, the dearest begins first.
	Cost       int
	OnProgress func(text string) // may be nil
	OnDone     func(answer string) error
}

// AnyHelper stands for the first that is free, of as many as there are cores.
const AnyHelper = -1

// A Crew shares the parts of a task among helpers, which are other workers. With one core
// there are none, and the task's own worker does the parts in turn.
type Crew struct {
	Cores int
	// Do does a part here.
	Do func(r job.Request, progress func(string)) (string, error)
	// Send sends a request to a helper, and Receive waits for the next reply of any.
	Send    func(job.Forward)
	Receive func() job.Forward

	waiting []Part
	running map[int]Part // by helper
}

// Give adds a part to those that Wait sees to.
func (c *Crew) Give(p Part) {
	p.Cores = 0
	if p.OnProgress == nil {
		p.OnProgress = func(string) {}
	}
	place := len(c.waiting)
	for place > 0 && c.waiting[place-1].Cost < p.Cost {
		place--
	}
	c.waiting = slices.Insert(c.waiting, place, p)
}

// Wait has the parts done, each begun in its turn. It returns once none is left, or at the first error.
func (c *Crew) Wait() (err error) {
	c.running = map[int]Part{}
	for err == nil && len(c.waiting)+len(c.running) > 0 {
		if c.Cores > 1 {
			c.waiting = slices.DeleteFunc(c.waiting, c.start)
			err = c.take(c.Receive())
		} else {
			err = c.doFirst()
		}
	}
	return err
}

func (c *Crew) doFirst() error {
	p := c.waiting[0]
	c.waiting = c.waiting[1:]
	answer, err := c.Do(p.Request, p.OnProgress)
	if err != nil {
		return err
	}
	return p.OnDone(answer)
}

// start sends a part to its helper, and reports false if that is busy. No more work at once than
// there are cores, or they would keep the page from answering.
func (c *Crew) start(p Part) bool {
	if len(c.running) == c.Cores {
		return false
	}
	helper, last := p.Helper, p.Helper
	if p.Helper == AnyHelper {
		helper, last = 0, c.Cores-1
	}
	for ; helper <= last; helper++ {
		if _, isBusy := c.running[helper]; !isBusy {
			c.running[helper] = p
			c.Send(job.Forward{Helper: helper, Message: p.String()})
			return true
		}
	}
	return false
}

// take hands a helper's reply to its part.
func (c *Crew) take(f job.Forward) error {
	p, reply := c.running[f.Helper], job.ParseReply(f.Message)
	switch reply.Stage {
	case job.Progress:
		p.OnProgress(reply.Text)
		return nil
	case job.Failed:
		return errors.New(reply.Text)
	}
	delete(c.running, f.Helper)
	return p.OnDone(reply.Text)
}
