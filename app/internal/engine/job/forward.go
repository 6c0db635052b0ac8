package job

import (
	"strconv"
	"strings"
)

// A Forward is a message between a worker that shares out a task and one of its helpers: a Request
// on the way there, and a Reply on the way back. The page passes it on, because not every
// browser lets a worker start another.
type Forward struct {
	Helper  int
	Message string
}

const forwardMark = "@"

// String returns f as ParseForward reads it.
func (f Forward) String() string { return forwardMark + strconv.Itoa(f.Helper) + " " + f.Message }

// ParseForward reports false for a message that is no Forward.
func ParseForward(message string) (Forward, bool) {
	rest, isMarked := strings.CutPrefix(message, forwardMark)
	number, text, _ := strings.Cut(rest, " ")
	helper, err := strconv.Atoi(number)
	return Forward{helper, text}, isMarked && err == nil
}
