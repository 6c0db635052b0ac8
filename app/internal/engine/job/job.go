// Package job defines the messages between the page and the worker. They are
// plain strings, because a JSON decoder would add a fifth to the worker.
package job

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
	"time"

	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// A Task is something that the worker can do for a game.
type Task string

// The tasks of a computer that has a seat.
const (
	// Move answers with the move of the seat to act.
	Move Task = "move"
	// Draw asks a seat whose opponent is to act whether it takes a draw. It answers with a DrawAnswer.
	Draw Task = "draw"
	// Hint is Move for a person. A tab and the move's reason may follow it.
	Hint Task = "hint"
	// Estimate answers with what the pieces that are hidden from a seat are likely to be.
	Estimate Task = "estimate"
)

// Encode is the task of no game. It answers with the bytes of a text in hexadecimal.
const Encode Task = "encode"

// ToEncode returns the request to write a text in an encoding.
func ToEncode(text, encoding string) Request {
	return Request{Task: Encode, Rule: encoding, Position: text}
}

// Encoding returns what ToEncode was given.
func (r Request) Encoding() (text, encoding string) { return r.Position, r.Rule }

// Lacking starts the answer to Encode if the encoding cannot hold a character, which follows.
const Lacking = "lacking "

// DrawAnswer returns the answer to Draw.
func DrawAnswer(accepts bool) string {
	if accepts {
		return game.AgreedDraw
	}
	return "no"
}

// A Request asks the worker about one position.
type Request struct {
	Game     string
	Task     Task
	Rule     string
	Level    int
	Seed     uint64
	Position string // in the game's own form
	// Budget is the longest that a search should take, or 0 for as long as its level does.
	Budget time.Duration
	// Cores is how many helpers can work at once, if the task shares its work. The channel sets it.
	Cores int
	// Part says which part of a task a helper is to do, in the task's own form. It holds no tab.
	Part string
}

// String returns r as ParseRequest reads it.
func (r Request) String() string {
	effort := strconv.Itoa(r.Level)
	if r.Budget > 0 {
		effort += "/" + strconv.FormatInt(max(r.Budget.Milliseconds(), 1), 10)
	}
	name, seed := r.Game+"-"+string(r.Task), strconv.FormatUint(r.Seed, 10)
	return strings.Join([]string{name, r.Rule, effort, seed, strconv.Itoa(r.Cores), r.Part, r.Position}, "\t")
}

// ParseRequest reads a message from the page.
func ParseRequest(message string) (Request, error) {
	fields := strings.SplitN(message, "\t", 7)
	if len(fields) != 7 {
		return Request{}, errors.New("job: a request has seven fields")
	}
	levelText, budgetText, _ := strings.Cut(fields[2], "/")
	level, levelErr := strconv.Atoi(levelText)
	milliseconds, budgetErr := strconv.ParseUint(cmp.Or(budgetText, "0"), 10, 32)
	seed, seedErr := strconv.ParseUint(fields[3], 10, 64)
	cores, coresErr := strconv.Atoi(fields[4])
	hyphen := strings.LastIndexByte(fields[0], '-')
	return Request{
		Game: fields[0][:max(hyphen, 0)], Task: Task(fields[0][hyphen+1:]), Rule: fields[1], Level: level, Seed: seed, Position: fields[6],
		Budget: time.Duration(milliseconds) * time.Millisecond, Cores: cores, Part: fields[5],
	}, errors.Join(levelErr, budgetErr, seedErr, coresErr)
}

// A Stage says what a Reply is.
type Stage byte

// A request gets any number of Progress replies and then one that is not.
const (
	Progress Stage = '~'
	Done     Stage = '='
	Failed   Stage = '!' // the text is the reason, for programmers
)

// A Reply is a message from the worker.
type Reply struct {
	Stage Stage
	Text  string // in the task's own form
}

// NotLoaded starts the text of a reply that failed because the worker's program could not be fetched.
const NotLoaded = "not loaded: "

// Err returns why a reply Failed, in words for the user, or nil if it did not.
func (r Reply) Err() error {
	switch {
	case r.Stage != Failed:
		return nil
	case strings.HasPrefix(r.Text, NotLoaded):
		return diag.New("worker.not-loaded")
	}
	return diag.New("worker.failed")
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
