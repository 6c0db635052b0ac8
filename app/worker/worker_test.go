package worker

import (
	"strings"
	"testing"

	"sanqi/app/internal/engine/job"
	"sanqi/rules/junqi"
)

func lastReply(message string) (reply job.Reply) {
	Handle(message, func(text string) { reply = job.ParseReply(text) })
	return reply
}

func TestMoves(t *testing.T) {
	state, _ := junqi.Two.ParseStart("hidden", ".z.../.H..h"+strings.Repeat("/.....", 9)+"/.Z... red")
	besideTheFlag := state.View(state.ToMove())
	fourOnTop := "xxxx....." + strings.Repeat("/.........", 8)
	for _, c := range []struct {
		request job.Request
		want    string
	}{
		{job.Request{Game: "tomek", Task: job.Move, Level: 1, Position: "XXX./OOO./..../.... X"}, "d4"},
		{job.Request{Game: "tomek", Task: job.Move, Level: 99, Position: "XXX./OOO./..../.... O"}, "d3"},
		{job.Request{Game: "junqi", Task: job.Move, Level: 3, Position: besideTheFlag.String()}, "b11-b12"},
		{job.Request{Game: "gomoku", Task: job.Move, Rule: "renju", Level: 1, Position: fourOnTop + " o"}, "e9"},
	} {
		if got := lastReply(c.request.String()); got != (job.Reply{Stage: job.Done, Text: c.want}) {
			t.Errorf("%+v: got %v, want %s", c.request, got, c.want)
		}
	}
}

func TestBadRequestsFail(t *testing.T) {
	for _, message := range []string{
		"", job.Request{Task: "dance"}.String(),
		job.Request{Game: "tomek", Task: job.Move, Position: "XXXX/OOO./..../.... O"}.String(),
		job.Request{Game: "gomoku", Task: job.Move, Rule: "renju", Position: "x"}.String(),
		job.Request{Game: "junqi", Task: job.Move, Position: "hidden red"}.String(),
	} {
		if got := lastReply(message); got.Stage != job.Failed || got.Text == "" {
			t.Errorf("%q: got %v", message, got)
		}
	}
}
