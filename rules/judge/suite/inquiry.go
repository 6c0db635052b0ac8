package suite

import (
	"slices"

	"sanqi/rules/diag"
	"sanqi/rules/judge"
)

const (
	// FewCases is the most cases that are worth making simpler one by one, and showing.
	FewCases = 4
	// mostLookedInto is the most wrong answers whose causes one inquiry looks for.
	mostLookedInto = 8
)

// A Finding is a cause, and an attempt that shows it.
type Finding struct {
	Cause   *diag.Diagnostic
	Attempt *Attempt
}

// An Inquiry finds out why a program fails. One wrong answer fits several
// mistakes, so it runs the program on cases that tell them apart.
type Inquiry struct {
	Problem *Problem
	// Run runs the program, never twice on one input. It returns nil if it cannot, which ends the inquiry.
	Run      func(Test) *Attempt
	Findings []Finding

	attempts   map[string]*Attempt // by their inputs
	causes     []cause
	lookedInto int
	ended      bool
}

// A cause is the result of looking into a wrong answer.
type cause struct {
	key          string
	shownBy      *judge.Case      // which the program has been given alone
	covers       func(reply) bool // reports whether it accounts for another wrong answer
	isUnspecific bool             // it names no mistake, so it is said only for want of a better one
}

// Look adds the causes of a failed attempt that the findings do not yet account for.
func (q *Inquiry) Look(a *Attempt) {
	q.remember(a)
	replies := a.replies()
	if len(q.Findings) == 0 && (a.Report.Count(judge.Slip) > 0 || !slices.ContainsFunc(replies, reply.isWrong)) {
		q.lookAtForm(a)
	}
	for i, r := range replies {
		if r.isWrong() && !q.ended && q.lookedInto < mostLookedInto && !q.isCovered(r) {
			q.lookedInto++
			q.lookAtAnswer(a, i)
		}
	}
}

func (q *Inquiry) isCovered(r reply) bool {
	return slices.ContainsFunc(q.causes, func(c cause) bool { return c.covers(r) })
}

// lookAtAnswer looks into the wrong answer to the case with index i.
func (q *Inquiry) lookAtAnswer(a *Attempt, i int) {
	alone := q.try(a.Test[i : i+1])
	r := alone.replies()[0]
	switch {
	case r.isRight():
		q.lookAtPair(a, i)
		q.ended = true // any other wrong answer may have come about in the same way
		return
	case !r.isWrong():
		q.lookAtForm(alone)
		return
	}
	for _, c := range q.Problem.causes(q, r) {
		q.causes = append(q.causes, c)
		if !c.isUnspecific || len(q.Findings) == 0 {
			q.find(diag.New(c.key), q.try(Test{*c.shownBy}))
		}
	}
}

// lookAtPair is for a case that is answered rightly alone. It tries it with its neighbour.
func (q *Inquiry) lookAtPair(a *Attempt, i int) {
	from := max(i-1, 0)
	pair := q.try(a.Test[from : from+2])
	switch {
	case pair.IsRight():
		q.find(diag.New("cause.count", len(a.Test)), a)
	case pair.IsSlip() && pair.Report.Count(judge.Slip) == 0:
		q.find(diag.New("cause.layout"), pair)
	case pair.IsSlip():
		q.find(firstSlip(pair), pair)
	case pair.Report.Count(judge.Missing) > 0:
		q.find(diag.New("cause.stops-early"), pair)
	default:
		q.find(diag.New("cause.state"), pair)
	}
}

// find adds a finding, unless it is known or may rest on a run that did not take place.
func (q *Inquiry) find(message *diag.Diagnostic, a *Attempt) {
	isKnown := slices.ContainsFunc(q.Findings, func(f Finding) bool { return f.Cause.Code == message.Code })
	if !isKnown && !q.ended {
		q.Findings = append(q.Findings, Finding{message, a})
	}
}

// try returns the program's attempt at a test. Once the inquiry has ended, that is an empty output.
func (q *Inquiry) try(test Test) *Attempt {
	input := q.Problem.Input(test)
	if q.attempts[input] == nil && !q.ended {
		a := q.Run(test)
		q.ended = a == nil
		q.attempts[input] = a
	}
	if q.attempts[input] == nil {
		return q.Problem.Attempt(test, input, "")
	}
	return q.attempts[input]
}

func (q *Inquiry) remember(a *Attempt) {
	if q.attempts == nil {
		q.attempts = map[string]*Attempt{}
	}
	q.attempts[a.Input] = a
}

// ask returns the program's answer to a case that it is given alone.
func (q *Inquiry) ask(c judge.Case) reply { return q.try(Test{c}).replies()[0] }

// fits reports whether a known mistake would give this wrong answer.
func (r reply) fits(key string) bool { return r.isWrong() && slices.Contains(r.Mistakes(r.got), key) }

// knownMistake returns a known mistake as the cause of a wrong answer.
func knownMistake(key string, r reply) cause {
	return cause{key: key, shownBy: r.Case, covers: func(other reply) bool { return other.fits(key) }}
}

// unspecific returns a cause that names no mistake. It covers the wrong answers that fit the same ones.
func unspecific(key string, r reply) cause {
	mistakes := r.Mistakes(r.got)
	covers := func(other reply) bool { return slices.Equal(other.Mistakes(other.got), mistakes) }
	return cause{key: key, shownBy: r.Case, covers: covers, isUnspecific: true}
}
