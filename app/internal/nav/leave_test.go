package nav

import (
	"slices"
	"testing"
)

func TestLeaveGoesBackButNeverOutOfThePage(t *testing.T) {
	for name, c := range map[string]struct {
		arrive func()
		want   string
	}{
		"by a link in the page": {func() { Go(To("/sheet")) }, "#/first"},
		"from outside":          {func() { Replace(To("/sheet")) }, "#/otherwise"},
	} {
		m := UseMemory("#/first")
		c.arrive()
		MarkArrival()
		Go(To("/further"))
		m.Back()
		MarkArrival()
		Use(m) // a reload
		MarkArrival()
		Leave(To("/otherwise"))
		if !slices.Equal(m.Fragments, []string{c.want}) {
			t.Errorf("%s: the history is %v", name, m.Fragments)
		}
	}
}
