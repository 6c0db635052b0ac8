package job

import (
	"errors"
	"strconv"
	"strings"
)

// Defend finds the win that the other side threatens, and tries every move against
// it. About makes its request. It answers with Defences, also on the way.
const Defend Task = "defend"

// A Win is a way to win by force.
type Win string

// The ways to win, by the ends of their messages' keys.
const (
	ByFours   Win = "fours"
	ByThreats Win = "threats"
	Quietly   Win = "quiet" // with a move that threatens nothing at once
)

// Defences are what Defend has found so far.
type Defences struct {
	Percent int      // of the moves have been tried
	Threat  []string // the other side's win if it had a free move, or none
	Kind    Win      // of the Threat
	Proved  []string // the moves that leave no win of that kind
	Likely  []string // and those after which a search that had to stop found none
	Losing  []string // those of both that are proved to lose in another way
}

// String returns d as ParseDefences reads it.
func (d Defences) String() string {
	lines := []string{strconv.Itoa(d.Percent), string(d.Kind)}
	for _, moves := range [][]string{d.Threat, d.Proved, d.Likely, d.Losing} {
		lines = append(lines, strings.Join(moves, " "))
	}
	return strings.Join(lines, "\n")
}

// ParseDefences reads a reply to Defend. The error of a reply that failed is its Err.
func ParseDefences(reply Reply) (Defences, error) {
	lines := strings.Split(reply.Text, "\n")
	if reply.Stage == Failed {
		return Defences{}, reply.Err()
	}
	if len(lines) != 6 {
		return Defences{}, errors.New("job: defences have six lines")
	}
	percent, err := strconv.Atoi(lines[0])
	return Defences{
		Percent: percent, Kind: Win(lines[1]), Threat: strings.Fields(lines[2]),
		Proved: strings.Fields(lines[3]), Likely: strings.Fields(lines[4]), Losing: strings.Fields(lines[5]),
	}, err
}
