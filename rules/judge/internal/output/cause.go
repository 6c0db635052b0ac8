package output

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/judge/internal/input"
)

// A Cause is what some of the differences have in common.
type Cause struct {
	Message *diag.Diagnostic
	Fault   Fault // Wrong or Slip
	Count   int   // the differences that it accounts for; none is counted under two causes
	Cases   []int // the numbers of the first few of their cases
}

// Where says how many cases have the cause, and lists the first few.
func (c *Cause) Where() *diag.Diagnostic {
	var numbers []string
	for _, n := range c.Cases {
		numbers = append(numbers, strconv.Itoa(n))
	}
	if c.Count > len(c.Cases) {
		numbers = append(numbers, "…")
	}
	return diag.New("judge.in-cases", c.Count, strings.Join(numbers, ", "))
}

const casesPerCause = 8

func (c *Cause) add(number int) {
	c.Count++
	if c.Count <= casesPerCause {
		c.Cases = append(c.Cases, number)
	}
}

func (c *checker) findCauses() {
	diagnoser, n := c.format.NewDiagnoser(), c.differences.Len()
	sets := make([]uint32, n)
	var slips []Cause
	loaded := new(input.Case)
	for i := 0; i < n && c.meter.Step(i, n); i++ {
		switch d := *c.differences.At(i); {
		case d.fault == Slip:
			code := c.codeOf(d)
			k := slices.IndexFunc(slips, func(s Cause) bool { return s.Message.Code == code })
			if k < 0 {
				k, slips = len(slips), append(slips, Cause{Message: diag.New(code), Fault: Slip})
			}
			slips[k].add(int(d.index) + 1)
		case d.fault == Wrong && c.lines.At(int(d.line)).answer != noAnswer:
			c.batch.Fill(int(d.index), loaded)
			sets[i] = diagnoser.fitting(loaded, c.format.readReply(c.line(d.line)).answer)
		}
	}
	for c.takeWidest(sets, diagnoser.codes) {
	}
	c.causes = append(c.causes, slips...)
}

// takeWidest adds the mistake that fits the most of the wrong answers that are
// left, and empties their sets. It reports whether any mistake fitted.
func (c *checker) takeWidest(sets []uint32, codes []string) bool {
	counts := make([]int, len(codes))
	for i := 0; i < len(sets) && c.meter.Step(1, 1); i++ {
		for set := sets[i]; set != 0; set &= set - 1 {
			counts[bits.TrailingZeros32(set)]++
		}
	}
	k := slices.Index(counts, slices.Max(counts))
	if counts[k] == 0 {
		return false
	}
	cause := Cause{Message: diag.New(codes[k]), Fault: Wrong}
	for i, set := range sets {
		if set>>k&1 != 0 {
			cause.add(int(c.differences.At(i).index) + 1)
			sets[i] = 0
		}
	}
	c.causes = append(c.causes, cause)
	return true
}
