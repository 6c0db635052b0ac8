// Package job defines the messages between the page and the worker. They are
// plain strings, because a JSON decoder would add a fifth to the worker.
package job

import (
	"errors"
	"strconv"
	"strings"
)

// A Task is something that the worker can do for a game.
type Task string

// Move answers with the move of the seat to act.
const Move Task = "move"

// A Request asks the worker about one position.
type Request struct {
	Game     string
	Task     Task
	Rule     string
	Level    int
	Seed     uint64
	Position string // in the game's own form
}

// String returns r as ParseRequest reads it.
func (r Request) String() string {
	return strings.Join([]string{r.Game + "-" + string(r.Task), r.Rule, strconv.Itoa(r.Level), strconv.FormatUint(r.Seed, 10), r.Position}, "\t")
}

// ParseRequest reads a message from the page. Its Game is "" if it names none.
func ParseRequest(message string) (Request, error) {
	fields := strings.SplitN(message, "\t", 5)
	if len(fields) != 5 {
		return Request{}, errors.New("job: a request has five fields")
	}
	level, levelErr := strconv.Atoi(fields[2])
	seed, seedErr := strconv.ParseUint(fields[3], 10, 64)
	hyphen := strings.LastIndexByte(fields[0], '-')
	return Request{fields[0][:max(hyphen, 0)], Task(fields[0][hyphen+1:]), fields[1], level, seed, fields[4]}, errors.Join(levelErr, seedErr)
}

// A Stage says what a Reply is.
type Stage byte

// A request gets any number of Progress replies and then one that is not.
const (
	Progress Stage = '~'
	Done     Stage = '='
	Failed   Stage = '!' // the text is the reason
)

// A Reply is a message from the worker.
type Reply struct {
	Stage Stage
	Text  string // in the task's own form
}

// String returns r as ParseReply reads it.
func (r Reply) String() string { return string(r.Stage) + r.Text }

// ParseReply reads a message from the worker. One that is not a reply is a failure.
func ParseReply(message string) Reply {
	for _, stage := range []Stage{Progress, Done, Failed} {
		if text, ok := strings.CutPrefix(message, string(stage)); ok {
			return Reply{stage, text}
		}
	}
	return Reply{Failed, message}
}
