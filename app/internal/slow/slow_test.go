package slow_test

import (
	"errors"
	"fmt"
	"testing"

	"sanqi/app/internal/slow"
	"sanqi/app/internal/slow/slowtest"
	"sanqi/rules/progress"
)

// count returns work of four steps, which counts those that it has done.
func count(steps *int) func(progress.Func) error {
	return func(report progress.Func) error {
		for i := range 4 {
			report.Report(i, 4)
			*steps++
		}
		return nil
	}
}

func TestWorkIsShownUntilItEnds(t *testing.T) {
	user, steps := slowtest.Watch(t), 0
	err := slow.Do("outer", func(report progress.Func) error {
		_ = count(&steps)(report.Part(50, 100).Part(0, 80))
		return slow.Do("inner", func(progress.Func) error { return errors.ErrUnsupported })
	})
	if got := fmt.Sprint(user.Titles, user.Percents, user.Open); got != "[outer] [50 60 70 80] 0" || !errors.Is(slow.Fault(err), errors.ErrUnsupported) {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestStoppedWorkEndsAtItsNextReport(t *testing.T) {
	user, steps := slowtest.Watch(t), 0
	user.Stops = true
	if err := slow.Do("work", count(&steps)); !errors.Is(err, slow.ErrStopped) || slow.Fault(err) != nil || steps != 0 || user.Open != 0 {
		t.Errorf("%d steps, %v", steps, err)
	}
	user.Stops = false
	if err := slow.Do("work", count(&steps)); err != nil || steps != 4 {
		t.Errorf("the next work has %d steps, %v", steps, err)
	}
}

func TestWorkThatMustFinishDoesSoAroundAndWithinOtherWork(t *testing.T) {
	user, steps := slowtest.Watch(t), 0
	user.Stops = true
	slow.DoWhole("outer", func(progress.Func) { _ = slow.Do("inner", count(&steps)) })
	_ = slow.Do("outer", func(progress.Func) error {
		slow.DoWhole("inner", func(report progress.Func) { _ = count(&steps)(report) })
		return nil
	})
	if steps != 8 {
		t.Errorf("%d steps were done", steps)
	}
}

func TestAFaultInTheProgramIsNotTakenForAStop(t *testing.T) {
	user := slowtest.Watch(t)
	defer func() {
		if thrown := recover(); thrown != "fault" || user.Open != 0 {
			t.Errorf("got %v, with %d dialogs open", thrown, user.Open)
		}
	}()
	_ = slow.Do("work", func(progress.Func) error { panic("fault") })
}
