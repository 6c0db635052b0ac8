package input

// A tally counts the lines that have been read, to tell an input with mistakes
// from a text that is no input. Reading all of that would cost several times
// what the largest valid input does, since a faulty line may be two bytes long.
type tally struct {
	cleanLines  int
	faulty      int // lines with an error, and prose
	passed      int // headings and lines of output, which are skipped
	firstUnread int // the offset of the first line that is faulty or skipped
	stoppedAt   int // the offset at which the reading was given up, or 0
}

// Any input may have spareLines faulty lines, and one more for every
// cleanPerFaulty clean ones. It may have as many skipped lines, and one more for
// each clean one, so that there is room for its whole output.
const (
	spareLines     = 100_000
	cleanPerFaulty = 100
)

func (t *tally) countFaulty(at int) {
	t.markUnread(at)
	t.faulty++
}

func (t *tally) countSkipped(at int) {
	t.markUnread(at)
	t.passed++
}

func (t *tally) markUnread(at int) {
	if t.faulty+t.passed == 0 {
		t.firstUnread = at
	}
}

// givesUp reports whether to stop before the line at an offset.
func (t *tally) givesUp(at int) bool {
	if t.faulty > spareLines+t.cleanLines/cleanPerFaulty || t.passed > spareLines+t.cleanLines {
		t.stoppedAt = at
	}
	return t.stoppedAt > 0
}
