package main

import (
	"bufio"
	"io"
	"strings"
	"testing"

	"sanqi/app/i18n"
)

const winInOne = "XX.T/OO../..../...."

func TestPositionsAsPeopleSaveThem(t *testing.T) {
	text := winInOne + "\r\n" + winInOne
	for _, input := range []string{
		text,
		"\ufeff" + winInOne + "  \r\r\n\n \t" + winInOne + "\twin 1\tnote\n\x1a",
		"\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00",
	} {
		if stdout, stderr, status := sanqi(input, "solve", "tomek"); stdout != "win 1\nwin 1\n" || stderr != "" || status != exitDone {
			t.Errorf("%q: %q, %q, status %d", input, stdout, stderr, status)
		}
	}
}

func TestABadPositionDoesNotStopTheRest(t *testing.T) {
	input := "\r\n  XX?./..../..../....\r\n" + strings.Repeat("X", 1<<17) + "\nTT../..../..../....\nXXXT/OO../..../....\nXXX./..../..../....\n"
	stdout, stderr, status := sanqi(input, "solve", "tomek")
	if stdout != "Invalid\nInvalid\nInvalid\nloss 0\ndraw\n" || status != exitBadInput {
		t.Errorf("%q, status %d", stdout, status)
	}
	for _, want := range []string{"Line 2, column 5: “?”", "Line 3, column 1: The line is longer", "Line 4, column 1:", "Play cannot reach 3 X"} {
		if !strings.Contains(stderr, want) {
			t.Errorf("%q is missing from %s", want, stderr)
		}
	}
}

func TestEachAnswerComesBeforeTheNextLine(t *testing.T) {
	stdin, questions := io.Pipe()
	answers, stdout := io.Pipe()
	defer questions.Close()
	go run([]string{"solve", "tomek"}, i18n.English, stdin, stdout, io.Discard)
	for _, end := range []string{"\n", "\r", "\r\n"} {
		_, _ = io.WriteString(questions, winInOne+end)
		if answer, err := bufio.NewReader(answers).ReadString('\n'); answer != "win 1\n" {
			t.Fatalf("got %q, %v", answer, err)
		}
	}
}

func TestForbiddenCommand(t *testing.T) {
	empty := strings.Repeat("/.........", 7)
	stdout, _, status := sanqi("xxx.xx.../xx.xxx..."+empty+" o\nxxxx...../........."+empty, "forbidden")
	if stdout != "c8 d9\n-\n" || status != exitDone {
		t.Errorf("%q, status %d", stdout, status)
	}
}
