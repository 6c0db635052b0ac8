package quiz

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/store"
	"sanqi/rules/judge"
)

var games = []judge.Game{judge.Tomek, judge.Gomoku, judge.Junqi}

// onNewDevice returns a session with nothing stored.
func onNewDevice(game judge.Game) *Session {
	store.Use(store.Memory{})
	return Open(game)
}

func give(s *Session, text string) Reply {
	s.SetField(Field{Text: text})
	return s.Give(s.Given())
}

func TestARightProgramPasses(t *testing.T) {
	for _, game := range games {
		s := onNewDevice(game)
		for range s.Planned {
			if reply := give(s, s.rightOutput()); reply != (Reply{}) || !s.Last().IsRight() {
				t.Fatalf("%s: %+v at step %d", game, reply, s.Given())
			}
		}
		if !s.IsOver() || s.Passed != s.Planned {
			t.Errorf("%s: %d of %d passed", game, s.Passed, s.Planned)
		}
	}
}

func TestAFindingIsNewOnce(t *testing.T) {
	s := onNewDevice(judge.Junqi)
	found := 0
	for !s.IsOver() {
		give(s, strings.ReplaceAll(s.rightOutput(), "Error", "-1"))
		if s.HasJustFound() {
			found++
		}
	}
	if found == 0 || found != len(s.Findings) {
		t.Errorf("%d findings were announced, of %d", found, len(s.Findings))
	}
}

func TestDoubtfulTextsAreNotCounted(t *testing.T) {
	s := onNewDevice(judge.Tomek)
	first, firstOutput := s.Input, s.rightOutput()
	give(s, firstOutput)
	for text, want := range map[string]*Doubt{
		" \n":                                nothing,
		"Press any key to continue . . .":    onlyOtherText,
		"n = int(input())\nprint('X won')\n": sourceCode,
		s.Input:                              anInput,
		first:                                anInput,
		firstOutput:                          lastAgain,
	} {
		if got := give(s, text).Doubt; got != want || s.Given() != 1 || s.Field().Text != text {
			t.Errorf("%.30q: %v, with %d outputs", text, got, s.Given())
		}
	}
}

func TestADoubtfulTextCountsIfTheStudentInsists(t *testing.T) {
	input := onNewDevice(judge.Gomoku).Input
	for text, want := range map[string]string{"": "", "Enter a board:": "Enter a board:", input: input} {
		s := onNewDevice(judge.Gomoku)
		give(s, text)
		s.Insist(0)
		if s.Given() != 1 || s.Last().Output != want {
			t.Errorf("%.30q became %q", text, s.work.Outputs)
		}
	}
}

func TestASecondTapAnswersNothing(t *testing.T) {
	s := onNewDevice(judge.Gomoku)
	give(s, s.rightOutput())
	s.SetField(Field{Text: "No"})
	s.Give(0)
	s.Insist(0)
	if s.Given() != 1 {
		t.Errorf("the outputs are %q", s.work.Outputs)
	}
}

func TestAnEndlessOutputIsCutShort(t *testing.T) {
	s := onNewDevice(judge.Junqi)
	give(s, strings.Repeat("0\n", MaxOutput))
	if last := s.Last(); len(last.Output) != MaxOutput || last.IsRight() {
		t.Errorf("%d bytes were counted", len(last.Output))
	}
}

func TestTakingBackAndStartingAgainLoseNothing(t *testing.T) {
	s := onNewDevice(judge.Gomoku)
	give(s, s.rightOutput())
	second := s.Input
	give(s, "1:1,11")
	s.TakeBack()
	if s.Searching || s.Input != second || s.Field().Text != "1:1,11" {
		t.Errorf("after taking back: %+v", s.work)
	}
	s.Restart()
	s = Open(judge.Gomoku)
	if s.Given() != 0 || !s.CanResume() {
		t.Fatalf("after starting again: %+v", s.work)
	}
	s.Resume()
	if s.Input != second || s.CanResume() {
		t.Errorf("after resuming: %+v", s.work)
	}
}

func TestASessionIsOpenedAsItWasLeft(t *testing.T) {
	s := onNewDevice(judge.Gomoku)
	give(s, "1:1,11")
	s.SetField(Field{Text: "2:", Exact: true})
	if again := Open(judge.Gomoku); again.Input != s.Input || again.Given() != 1 || again.Field() != s.Field() {
		t.Errorf("got %+v, want %+v", again.work, s.work)
	}
	for _, stored := range []string{`{"outputs":["N`, `{"outputs":["No"],"asked":7}`} {
		s.kept.Set(stored)
		if again := Open(judge.Gomoku); again.Given() != 0 {
			t.Errorf("%s gave %+v", stored, again.work)
		}
	}
}

func TestALinkLeadsToTheSameStep(t *testing.T) {
	phone := onNewDevice(judge.Gomoku)
	give(phone, phone.rightOutput())
	give(phone, phone.rightOutput())
	if got := phone.Link("/test").String(); got != "#/test?input=3" {
		t.Errorf("the link is %s", got)
	}
	for !phone.IsOver() {
		laptop := onNewDevice(judge.Gomoku)
		if !laptop.Follow(nav.Parse(phone.Link("/test").String())) || laptop.Input != phone.Input || laptop.FileName() != phone.FileName() {
			t.Fatalf("%s leads to %s", phone.Link("/test"), laptop.FileName())
		}
		give(phone, "No")
		if phone.Given() > 100 {
			t.Fatal("the test does not end")
		}
	}
}

func TestALinkStaysWithinTheTest(t *testing.T) {
	for query, want := range map[string]int{"input=-4": 0, "input=999": 2, "input=x": 0, "input=2&9=No": 1} {
		s := onNewDevice(judge.Tomek)
		s.Follow(nav.Parse("/test?" + query))
		if s.Given() != want {
			t.Errorf("%s leads to step %d", query, s.Given())
		}
	}
}

func TestInputsThatALinkLedPastAreNotTheStudents(t *testing.T) {
	s := onNewDevice(judge.Gomoku)
	s.Follow(nav.Parse("/test?input=99"))
	s.TakeBack()
	if s.IsOver() || s.Last() != nil || s.Skipped() != s.Planned-1 || s.Given() != s.Skipped() {
		t.Fatalf("the link led to %+v", s.work)
	}
	give(s, s.rightOutput())
	s.Restart()
	if s.Skipped() != 0 {
		t.Errorf("a fresh start skips %d", s.Skipped())
	}
	s.Resume()
	s = Open(judge.Gomoku)
	if !s.IsOver() || s.Skipped() != s.Planned-1 {
		t.Errorf("after resuming: %+v", s.work)
	}
}

func TestTheArchiveHoldsEachPlannedInputUnderItsName(t *testing.T) {
	for _, game := range games {
		s := onNewDevice(game)
		data := s.Archive()
		archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		if err != nil || len(archive.File) != s.Planned {
			t.Fatalf("%s: %v", game, err)
		}
		for !s.IsOver() {
			if input, _ := fs.ReadFile(archive, s.FileName()); string(input) != s.Input {
				t.Errorf("%s: %s is another input", game, s.FileName())
			}
			give(s, s.rightOutput())
		}
	}
}

func TestAKeyAnswersTheNextCase(t *testing.T) {
	s := onNewDevice(judge.Tomek)
	text := ""
	for range len(s.Cases) + 1 {
		text = s.WithAnswer(text, "Draw")
	}
	if lines := filledLines(text); len(lines) != len(s.Cases) || !slices.Equal(lines[:2], []string{"Case #1: Draw", "Case #2: Draw"}) {
		t.Errorf("the keys entered %q", text)
	}
}

func (s *Session) rightOutput() string { return rightOutput(s.problem.Game, s.Input) }
