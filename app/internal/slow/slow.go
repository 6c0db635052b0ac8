// Package slow runs work that may take seconds, such as reading a large book. Its caller waits, as it
// does for storage, so nothing that the work uses can change meanwhile. The browser is given
// its turns, in which it shows how far the work has come and lets the user stop it.
//
// Work belongs in a component's handlers, and not in Render or in a JavaScript callback.
package slow

import (
	"errors"
	"time"

	"sanqi/rules/diag"
	"sanqi/rules/progress"
)

// ErrStopped is the error of work that the user has stopped.
var ErrStopped = diag.New("slow.stopped")

// A Display shows one piece of work while it lasts.
type Display interface {
	// Turn shows a percentage, waits until the browser has had a turn, and reports whether the user wants to stop.
	Turn(percent int) (stop bool)
	Close()
}

// An Opener returns the Display for some work. The title is the key of a message.
type Opener func(title string, canStop bool) Display

var (
	open    Opener
	pause   time.Duration // how long work goes on between two turns
	current *task         // nil unless work is under way
)

// Use says how work is shown, and how often. Without an Opener, work just runs.
func Use(opener Opener, every time.Duration) { open, pause = opener, every }

// Do runs work and returns its error, or ErrStopped. Stopped work ends within one of its reports.
func Do(title string, work func(progress.Func) error) error { return run(title, true, work) }

// DoWhole is Do for work that must not be left half done.
func DoWhole(title string, work func(progress.Func)) {
	_ = run(title, false, func(report progress.Func) error { // it cannot be stopped, and has no error
		work(report)
		return nil
	})
}

// Fault returns an error, unless that only says that the user has stopped some work.
func Fault(err error) error {
	if errors.Is(err, ErrStopped) {
		return nil
	}
	return err
}

// A task is work that is being shown. Any further work that it starts is part of it.
type task struct {
	display  Display
	canStop  bool
	lastTurn time.Time // zero at first, since the caller may have kept the browser waiting already
}

// stop is the panic that ends a task.
type stop struct{}

func run(title string, canStop bool, work func(progress.Func) error) (err error) {
	switch {
	case open == nil:
		return work(nil)
	case current != nil:
		return work(current.reporter(canStop))
	}
	t := &task{display: open(title, canStop), canStop: canStop}
	current = t
	defer func() {
		current = nil
		t.display.Close()
		if thrown := recover(); thrown == (stop{}) {
			err = ErrStopped
		} else if thrown != nil {
			panic(thrown)
		}
	}()
	return work(t.reporter(canStop))
}

func (t *task) reporter(canStop bool) progress.Func {
	return func(done, of int) {
		if time.Since(t.lastTurn) < pause {
			return
		}
		if t.display.Turn(100*done/max(of, 1)) && canStop && t.canStop {
			panic(stop{})
		}
		t.lastTurn = time.Now()
	}
}
