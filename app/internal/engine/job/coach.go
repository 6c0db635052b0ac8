package job

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"sanqi/rules/coach"
)

// The coach's tasks. About makes their requests, and each answers with Findings, or in a form of the game's own.
const (
	// Analyse finds the best moves of a position, apart from those that it is given, and
	// reports each round of deepening. Any Level is how many, and any Budget how long.
	Analyse Task = "analyse"
	// Review values every position of a game, and reports how far it has come.
	Review Task = "review"
	// Try values the first move that it is given.
	Try Task = "try"
	// ReviewPart is what Review asks of a helper.
	ReviewPart Task = "review/part"
)

// About returns a request about a position and moves from it.
func About(game string, task Task, rule, position string, moves ...string) Request {
	return Request{Game: game, Task: task, Rule: rule, Position: WithMoves(position, moves)}
}

// WithMoves returns a position and moves from it, as Subject reads them.
func WithMoves(position string, moves []string) string {
	return position + ";" + strings.Join(moves, " ")
}

// Subject returns the position and the moves that About was given.
func (r Request) Subject() (position string, moves []string) {
	position, line, _ := strings.Cut(r.Position, ";")
	return position, strings.Fields(line[strings.IndexByte(line, ';')+1:])
}

// LeadIn returns the moves that belong to the position, if About was given one WithMoves.
// They come between the two parts of the Subject.
func (r Request) LeadIn() []string {
	if parts := strings.Split(r.Position, ";"); len(parts) > 2 {
		return strings.Fields(parts[1])
	}
	return nil
}

// Findings are what the coach's tasks report.
type Findings struct {
	// Reached is the depth of an analysis, or the percentage of a review.
	Reached int
	// Speed is the nodes a second of an analysis that was given a Level, or else 0.
	Speed  int
	Values []coach.Value
	// Rescues are those of a coach.Review, and otherwise nil.
	Rescues []coach.Value
}

// rescueMark begins the line of one of the Rescues.
const rescueMark = "rescue "

// String returns f as ParseFindings reads it: Reached with any Speed, and a line for each value.
func (f Findings) String() string {
	lines := []string{strconv.Itoa(f.Reached)}
	if f.Speed > 0 {
		lines[0] += " " + strconv.Itoa(f.Speed)
	}
	write := func(mark string, values []coach.Value) {
		for _, v := range values {
			lines = append(lines, mark+strings.Join(append([]string{strconv.Itoa(v.Chance), strconv.Itoa(v.WinIn)}, v.Line...), " "))
		}
	}
	write("", f.Values)
	write(rescueMark, f.Rescues)
	return strings.Join(lines, "\n")
}

// ParseFindings reads a reply to one of the coach's tasks. The error of a reply
// that failed is its Err.
func ParseFindings(reply Reply) (Findings, error) {
	if reply.Stage == Failed {
		return Findings{}, reply.Err()
	}
	lines := strings.Split(reply.Text, "\n")
	reachedText, speedText, _ := strings.Cut(lines[0], " ")
	reached, err := strconv.Atoi(reachedText)
	speed, _ := strconv.Atoi(speedText)
	f := Findings{Reached: reached, Speed: speed}
	for _, line := range lines[1:] {
		list := &f.Values
		if rest, isRescue := strings.CutPrefix(line, rescueMark); isRescue {
			list, line = &f.Rescues, rest
		}
		words := strings.Fields(line)
		if len(words) < 2 {
			return Findings{}, errors.New("job: a value has two numbers")
		}
		chance, chanceErr := strconv.Atoi(words[0])
		winIn, winErr := strconv.Atoi(words[1])
		err = cmp.Or(err, chanceErr, winErr)
		*list = append(*list, coach.Value{Chance: chance, WinIn: winIn, Line: words[2:]})
	}
	return f, err
}
