package job

import (
	"errors"
	"strconv"
	"strings"
)

// Defend finds the win that the other side threatens, and tries every move against
// it. About makes its request. It answers with Defences, also on the way.
const Defend Task = "defend"

// Defences are what Defend has found so far.
type Defences struct {
	Percent int      // of the moves have been tried
	Threat  []string // the other side's win if it had a free move, or none
	Proved  []string // the moves that stop it
	Likely  []string // and those after which a search that had to stop found no win
}

// String returns d as ParseDefences reads it.
func (d Defences) String() string {
	return strings.Join([]string{strconv.Itoa(d.Percent), strings.Join(d.Threat, " "), strings.Join(d.Proved, " "), strings.Join(d.Likely, " ")}, "\n")
}

// ParseDefences reads a reply to Defend. The error of a reply that failed is its Err.
func ParseDefences(reply Reply) (Defences, error) {
	lines := strings.Split(reply.Text, "\n")
	if reply.Stage == Failed {
		return Defences{}, reply.Err()
	}
	if len(lines) != 4 {
		return Defences{}, errors.New("job: defences have four lines")
	}
	percent, err := strconv.Atoi(lines[0])
	return Defences{percent, strings.Fields(lines[1]), strings.Fields(lines[2]), strings.Fields(lines[3])}, err
}
