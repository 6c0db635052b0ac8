// Testprogram solves a judge problem in some manner, which is mostly a wrong one. The tests of sanqi test start it
// thousands of times, so it links no more than it needs.
//
//	testprogram GAME MANNER [ARG...]
package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"sanqi/rules/judge"
)

func main() { os.Exit(behave(judge.Game(os.Args[1]), os.Args[2], os.Args[3:])) }

// misbehave does what a program may do in place of answering, or before it. It returns an exit status, or -1 to go on.
func misbehave(manner string, args []string) int {
	switch manner {
	case "hang":
		time.Sleep(time.Hour)
	case "flood", "flood-file":
		out := os.Stdout
		if manner == "flood-file" {
			out, _ = os.Create("game.out")
		}
		for {
			fmt.Fprint(out, strings.Repeat("1\n", 4096))
		}
	case "chatter":
		fmt.Fprint(os.Stderr, strings.Repeat("debug\n", 400_000))
	case "crash":
		fmt.Fprint(os.Stderr, strings.Repeat("early\n", 5000), "\x1b[2Jlast words\n")
		return 3
	case "silent":
		return 0
	case "close":
		_ = os.Stdout.Close()
	case "litter": // fails unless its folder is fresh
		if files, _ := os.ReadDir("."); len(files) > 0 || os.Mkdir("litter", 0o700) != nil {
			return 1
		}
	case "read-file": // fails unless its last argument leads to a file
		if _, err := os.Stat(strings.TrimPrefix(args[0], "-file=")); err != nil {
			return 1
		}
	case "child", "child-and-hang": // leaves a child that holds its output, and writes down that child's id
		child := exec.Command(os.Args[0], "junqi", "hang")
		child.Stdout, child.SysProcAttr = os.Stdout, detached(len(args) > 1)
		if child.Start() != nil || os.WriteFile(args[0]+"/"+strconv.Itoa(child.Process.Pid), nil, 0o600) != nil {
			return 1
		}
		if manner == "child-and-hang" {
			return misbehave("hang", nil)
		}
	}
	return -1
}

func behave(game judge.Game, manner string, args []string) int {
	if status := misbehave(manner, args); status >= 0 {
		return status
	}
	in, out := os.Stdin, os.Stdout
	if strings.HasPrefix(manner, "files") {
		fmt.Println("debugging")
		in, _ = os.Open("game.in")
		out, _ = os.Create("game.out")
	}
	if manner == "reads-file" {
		in, _ = os.Open("game.in")
	}
	if strings.HasPrefix(manner, "writes-") {
		out, _ = os.Create("game.out")
	}
	input, _ := io.ReadAll(in)
	if manner == "needs-blank-line" && !strings.HasSuffix(string(input), "\n\n") {
		return 1
	}
	batch := judge.Read(game, string(input), nil)
	var output strings.Builder
	for i := range batch.Len() {
		output.WriteString(line(batch, i, manner))
	}
	fmt.Fprint(out, output.String())
	if manner == "writes-both" {
		fmt.Print(output.String())
	}
	if manner == "status" {
		return 7
	}
	return 0
}

// line returns what a program prints for a case.
func line(batch *judge.Batch, i int, manner string) string {
	right, c := batch.Output(i, i+1), batch.Case(i)
	say := func(answer string) string { return strings.TrimSuffix(right, c.Answer+"\n") + answer + "\n" }
	switch {
	case manner == "crlf":
		return say(c.Answer + " \r")
	case manner == "lower":
		return strings.ToLower(right)
	case manner == "double-spaced":
		return right + "\n"
	case manner == "one-line":
		return c.Answer + " "
	case manner == "prompt" && i == 0:
		return "Enter the pieces\n" + right
	case manner == "prompt-on-line" && i == 0:
		return "Pieces: " + right
	case manner == "last-twice" && i == batch.Len()-1:
		return right + right
	case manner == "nul":
		return "\x00" + right
	case manner == "three-win" && c.Answer == "Game has not completed" && strings.Contains(c.String(), "XXX."):
		return say("X won")
	case manner == "one-open-end" && c.Answer != "No" && len(c.Gomoku.Danger().Fours[0].Ends) == 2:
		return say("No")
	case manner == "escapes":
		return "\x1b]0;title\a\xff\n"
	case manner == "first-only" && i > 0, strings.HasSuffix(manner, "room-for-110") && i >= 110:
		return ""
	case manner == "bomb-flag" && c.String() == "B F\n":
		return say("0")
	case manner == "hang-on-mine" && c.String() == "9 M\n":
		misbehave("hang", nil)
	case manner == "stale" && i > 0 && c.Answer == "Draw" && batch.Answer(i-1) == "Game has not completed":
		return say(batch.Answer(i - 1))
	case manner == "no-o" && c.Answer == "O won":
		return say("Draw")
	case manner == "short-loop" && strings.Contains(c.Answer, ":17,"):
		return say("No")
	}
	return right
}
