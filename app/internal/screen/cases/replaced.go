package cases

import (
	"slices"

	"sanqi/rules/judge"
)

// The oldest texts are forgotten past either of these.
const (
	mostReplaced      = 20
	mostReplacedBytes = 2 * judge.MaxInput
)

// replaced holds the texts that others took the place of, newest first.
type replaced []string

func (r *replaced) add(text string) {
	if text == "" {
		return
	}
	*r = slices.Insert(slices.DeleteFunc(*r, func(old string) bool { return old == text }), 0, text)
	size := 0
	for i, kept := range *r {
		size += len(kept)
		if i == mostReplaced || size > mostReplacedBytes {
			*r = slices.Delete(*r, i, len(*r))
			return
		}
	}
}

// exchange returns the newest text that differs from current, which goes to the
// far end. So going on brings back each in turn, and loses none.
func (r *replaced) exchange(current string) string {
	*r = slices.DeleteFunc(*r, func(old string) bool { return old == current })
	if len(*r) == 0 {
		return current
	}
	newest := (*r)[0]
	*r = slices.Delete(*r, 0, 1)
	if current != "" {
		*r = append(*r, current)
	}
	return newest
}
