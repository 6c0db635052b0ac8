package computer

import (
	"cmp"
	"errors"
	"math/rand/v2"

	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/engine/task"
	"sanqi/rules/coach"
)

func onlyValue(v coach.Value) string { return job.Findings{Values: []coach.Value{v}}.String() }

func parseOnlyValue(text string) (coach.Value, error) {
	values, err := task.Values(text)
	if err != nil || len(values) != 1 {
		return coach.Value{}, cmp.Or(err, errors.New("worker: one value was expected"))
	}
	return values[0], nil
}

// A memory holds what a helper has prepared for the parts of one task, which have one Seed.
type memory[T any] struct {
	seed     uint64
	prepared *T
}

// newSeed returns a Seed that tells a task's parts from those of any earlier task.
func newSeed() uint64 { return rand.Uint64() }

func (m *memory[T]) recall(part job.Request, prepare func() *T) *T {
	if m.prepared == nil || m.seed != part.Seed {
		m.seed, m.prepared = part.Seed, prepare()
	}
	return m.prepared
}
