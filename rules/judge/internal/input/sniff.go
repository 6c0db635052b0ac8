package input

import (
	"sanqi/rules/diag"
	"sanqi/rules/judge/internal/scan"
)

// rejectSourceCode reports whether the text is a program, and has no input that
// reads without error. If so, it leaves the batch with nothing but an error.
func (r *Reader) rejectSourceCode() bool {
	isSound := r.Len() > 0 && r.counts[Error] == 0
	if isSound || !scan.IsSourceCode(r.text) {
		return false
	}
	*r.Batch = newBatch(r.text)
	r.noteAlways(Error, Found(0, "judge.source-as-input"))
	return true
}

// rejectOtherFormat reports whether the text is the input of another problem.
// If so, it leaves the batch with nothing but an error that says which.
func (r *Reader) rejectOtherFormat(all []*Format) bool {
	maybeCount := r.cleanLines == 1 && r.Format.CountIsClean
	if r.cleanLines > 0 && !maybeCount {
		return false
	}
	other, at := sniff(all, r.text)
	if other == nil || other == r.Format || maybeCount && !other.Counted {
		return false
	}
	*r.Batch = newBatch(r.text)
	r.other = other
	r.noteAlways(Error, Found(at, "judge.other-game", diag.Term("name."+other.Name), diag.Term("name."+r.Format.Name)))
	return true
}

// sniff returns the format whose clean lines make up over half of the start of
// text, if there is one, and the offset of the first of them.
func sniff(all []*Format, text string) (*Format, int) {
	text = text[:min(len(text), 1<<14)]
	for _, format := range all {
		first, matched, others := -1, 0, 0
		for from := 0; from < len(text); {
			end, next := scan.LineEnd(text, from)
			k := format.Syntax.Kind(text[:end], from)
			h, _ := scan.ReadHeading(text[:end], from)
			if k == Clean {
				matched++
				if first < 0 {
					first = from
				}
			} else if k != Blank && h == scan.NoHeading {
				others++
			}
			from = next
		}
		if matched > others {
			return format, first
		}
	}
	return nil, 0
}
