package judge

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"sanqi/rules/diag"
)

// A Cause is what some of the differences have in common.
type Cause struct {
	Message *diag.Diagnostic
	Fault   Fault // Wrong or Slip
	Count   int   // the differences that it accounts for; none is counted under two causes
	Cases   []int // the numbers of the first few of their cases
}

const casesPerCause = 8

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

func (c *Cause) add(number int) {
	if c.Count++; c.Count <= casesPerCause {
		c.Cases = append(c.Cases, number)
	}
}

// A mistake is a known way to get a problem wrong. Each game lists its own,
// the narrower before the wider, with a test of whether a wrong answer fits.
type mistake[Facts any] struct {
	code string
	fits func(f *Facts) bool
}

// A diagnoser finds the mistakes that fit a wrong answer, as a set of indices in codes.
type diagnoser struct {
	codes   []string
	fitting func(c *Case, got string) uint32
}

func newDiagnoser[Facts any](mistakes []mistake[Facts], gather func(f *Facts, c *Case, got string)) diagnoser {
	var d diagnoser
	for _, m := range mistakes {
		d.codes = append(d.codes, m.code)
	}
	facts := new(Facts)
	d.fitting = func(c *Case, got string) (set uint32) {
		gather(facts, c, got)
		for i, m := range mistakes {
			set |= uint32(oneIf(m.fits(facts))) << i
		}
		return set
	}
	return d
}

func diagnoserOf(game Game) diagnoser {
	switch game {
	case Tomek:
		return newDiagnoser(tomekMistakes, (*tomekFacts).gather)
	case Gomoku:
		return newDiagnoser(gomokuMistakes, (*gomokuFacts).gather)
	}
	return newDiagnoser(junqiMistakes, (*junqiFacts).gather)
}

func (c *checker) findCauses() {
	diagnoser, n := diagnoserOf(c.batch.game), c.differences.Len()
	sets := make([]uint32, n)
	var slips []Cause
	loaded := new(Case)
	for i := 0; i < n && c.Step(i, n); i++ {
		switch d := *c.differences.At(i); {
		case d.fault == Slip:
			code := c.codeOf(d)
			k := slices.IndexFunc(slips, func(s Cause) bool { return s.Message.Code == code })
			if k < 0 {
				k, slips = len(slips), append(slips, Cause{Message: diag.New(code), Fault: Slip})
			}
			slips[k].add(int(d.index) + 1)
		case d.fault == Wrong && c.lines.At(int(d.line)).answer != noAnswer:
			c.batch.load(int(d.index), loaded)
			sets[i] = diagnoser.fitting(loaded, readReply(c.batch.game, c.fixed, c.line(d.line)).answer)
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
	for i := 0; i < len(sets) && c.Step(1, 1); i++ {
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
