package coach

import (
	"errors"
	"strconv"
	"strings"

	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// This file holds the texts in which the worker hands its findings to the page. None is stored.

var errText = errors.New("coach: the text is not sound")

// words reads a text word by word, and notes whether any was missing or wrong.
type words struct {
	rest []string
	bad  bool
}

func wordsOf(text string) *words { return &words{rest: strings.Fields(text)} }

func (w *words) next() string {
	if len(w.rest) == 0 {
		w.bad = true
		return ""
	}
	word := w.rest[0]
	w.rest = w.rest[1:]
	return word
}

func (w *words) number(most int) int {
	n, err := strconv.Atoi(w.next())
	if err != nil || n < 0 || n > most {
		w.bad = true
		return 0
	}
	return n
}

func (w *words) army() junqi.Colour { return junqi.Colour(w.number(int(junqi.Colours) - 1)) }

func (w *words) err() error {
	if w.bad || len(w.rest) > 0 {
		return errText
	}
	return nil
}

func numbers(all ...int) string {
	texts := make([]string, len(all))
	for i, n := range all {
		texts[i] = strconv.Itoa(n)
	}
	return strings.Join(texts, " ")
}

// String returns r as ParseReason reads it. That of the zero Reason is "".
func (r Reason) String() string {
	if r == (Reason{}) {
		return ""
	}
	return string(r.Cause) + " " + r.At.String() + " " + numbers(int(r.Kind), int(r.Army), r.Percent)
}

// ParseReason reads what Reason.String returns.
func ParseReason(text string) (Reason, error) {
	w := wordsOf(text)
	r := w.reason()
	return r, w.err()
}

func (w *words) reason() Reason {
	if len(w.rest) == 0 {
		return Reason{}
	}
	cause := Cause(w.next())
	at, isPoint := game.ParsePoint(w.next())
	w.bad = w.bad || !isPoint
	return Reason{cause, at, junqi.Kind(w.number(int(junqi.Flag))), w.army(), w.number(certain)}
}

// String returns r as ParseReview reads it: a line for Done and the Chances, and one for each turning point.
func (r Review) String() string {
	lines := []string{numbers(append([]int{r.Done}, r.Chances...)...)}
	for _, p := range r.Points {
		lines = append(lines, strings.Join([]string{
			string(p.Verdict), numbers(p.Ply, int(p.Army), p.Risk, p.Played, p.Possible), p.Better.String(), p.Reason.String(),
		}, " "))
	}
	return strings.Join(lines, "\n")
}

// ParseReview reads what Review.String returns.
func ParseReview(text string) (Review, error) {
	lines := strings.Split(text, "\n")
	w := wordsOf(lines[0])
	r := Review{Done: w.number(certain)}
	for len(w.rest) > 0 {
		r.Chances = append(r.Chances, w.number(Full))
	}
	err := w.err()
	for _, line := range lines[1:] {
		w := wordsOf(line)
		p := TurningPoint{Verdict: Verdict(w.next()), Ply: w.number(len(r.Chances) - 1), Army: w.army()}
		p.Risk, p.Played, p.Possible = w.number(certain), w.number(certain), w.number(certain)
		better, isMove := junqi.ParseMove(w.next())
		w.bad = w.bad || !isMove
		p.Better, p.Reason = better, w.reason()
		r.Points, err = append(r.Points, p), errors.Join(err, w.err())
	}
	return r, err
}

// String returns t as ParseTrial reads it.
func (t Trial) String() string {
	if t.Mends {
		return numbers(t.Percent, 1)
	}
	return numbers(t.Percent, 0)
}

// ParseTrial reads what Trial.String returns.
func ParseTrial(text string) (Trial, error) {
	w := wordsOf(text)
	t := Trial{w.number(certain), w.number(1) == 1}
	return t, w.err()
}

// Estimate returns the percentages of each of a view's pieces, as ParseEstimate reads them.
func (o Oracle) Estimate(view *junqi.View) string {
	var lines []string
	for piece, odds := range o.Odds(view) {
		all := percentages(view.Pieces[piece], odds)
		lines = append(lines, numbers(all[:]...))
	}
	return strings.Join(lines, "\n")
}

// ParseEstimate reads the percentages of one of the pieces from what Estimate returns.
func ParseEstimate(text string, piece int) (all [junqi.Kinds]int, err error) {
	lines := strings.Split(text, "\n")
	if piece < 0 || piece >= len(lines) {
		return all, errText
	}
	w := wordsOf(lines[piece])
	for k := range all {
		all[k] = w.number(certain)
	}
	return all, w.err()
}
