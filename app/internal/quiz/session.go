// Package quiz is a student's way through the short test of their program: the
// outputs that they have given, and what is done to a text before it counts as one.
package quiz

import (
	"cmp"
	"encoding/json"
	"hash/crc32"
	"slices"
	"strconv"
	"unicode/utf8"

	"sanqi/app/internal/store"
	"sanqi/rules/judge"
	"sanqi/rules/judge/suite"
)

// A Session is the test of one problem in one tab. It outlasts a reload.
type Session struct {
	suite.Quiz // as it stands after the outputs

	problem  *suite.Problem
	previous suite.Quiz // as it stood before the last output
	kept     store.Draft
	work     work
}

// work is all that is stored.
type work struct {
	run
	Replaced run   `json:"replaced"` // by a fresh start
	Field    Field `json:"field"`
	// ConsoleShapes are those of the lines of which the student has said that the program did not print them.
	ConsoleShapes []string `json:"consoleShapes"`
	// Asked is a checksum of the input that is waiting. Another release may ask
	// other inputs, which these outputs do not answer.
	Asked uint32 `json:"asked"`
}

// A run is one way through the test.
type run struct {
	Outputs []string `json:"outputs"`
	Skipped int      `json:"skipped"` // the first outputs, which are the right ones since a link led past their inputs
}

// A Field is the output that is being entered.
type Field struct {
	Text string `json:"text"`
	// Exact says that it was pasted or read from a file, so that its every character is the program's.
	Exact bool `json:"exact"`
}

// Open returns the session as it was left. It may wait for storage.
func Open(game judge.Game) *Session {
	s := &Session{problem: suite.Of(game), kept: store.Draft("quiz." + game)}
	err := json.Unmarshal([]byte(s.kept.Get()), &s.work)
	s.replay()
	if err != nil || s.work.Asked != s.checksum() {
		s.work = work{}
		s.replay()
	}
	return s
}

func (s *Session) checksum() uint32 {
	return crc32.ChecksumIEEE([]byte(strconv.Itoa(s.Passed) + " " + s.Input))
}

func (s *Session) replay() {
	s.previous = suite.Quiz{}
	if n := s.Given(); n > 0 {
		s.previous = s.problem.Quiz(s.work.Outputs[:n-1])
		if cause := crashIn(s.work.Outputs[n-1]); cause != nil {
			s.endWith(suite.Finding{Cause: cause, Attempt: s.lastAttempt()})
			return
		}
	}
	s.Quiz = s.problem.Quiz(s.work.Outputs)
}

// endWith ends the test at the last output, since the answers of a program that crashes tell nothing more.
func (s *Session) endWith(crash suite.Finding) {
	s.Quiz = suite.Quiz{
		Passed:   s.previous.Passed,
		Planned:  s.previous.Planned,
		Wrong:    cmp.Or(s.previous.Wrong, crash.Attempt),
		Findings: append(slices.Clone(s.previous.Findings), crash),
	}
}

func (s *Session) setOutputs(outputs []string, field Field) {
	s.work.Outputs = outputs
	s.replay()
	s.SetField(field)
}

// Field returns the output that is being entered.
func (s *Session) Field() Field { return s.work.Field }

// SetField keeps the output that is being entered.
func (s *Session) SetField(field Field) {
	field.Text = shortened(field.Text)
	s.work.Field, s.work.Asked = field, s.checksum()
	text, _ := json.Marshal(s.work) // strings and numbers always can be
	s.kept.Set(string(text))
}

// Given returns the number of outputs that have been counted.
func (s *Session) Given() int { return len(s.work.Outputs) }

// IsOver reports whether there is nothing more to ask.
func (s *Session) IsOver() bool { return s.Input == "" }

// Skipped returns the number of planned inputs that a link led past. Their outputs were not compared here.
func (s *Session) Skipped() int { return s.work.Skipped }

// HasBegun reports whether the student has given an output.
func (s *Session) HasBegun() bool { return s.Given() > s.Skipped() }

// Last returns the student's last output with its input, or nil if there is none.
func (s *Session) Last() *suite.Attempt {
	if !s.HasBegun() {
		return nil
	}
	return s.lastAttempt()
}

func (s *Session) lastAttempt() *suite.Attempt {
	return s.problem.Attempt(s.previous.Cases, s.previous.Input, s.work.Outputs[s.Given()-1])
}

// Files returns the names of the files that a program may use, or zero if the problem has none.
func (s *Session) Files() suite.Files { return s.problem.Files }

// HasJustFound reports whether the last output led to a finding.
func (s *Session) HasJustFound() bool { return len(s.Findings) > len(s.previous.Findings) }

// TakeBack puts the last output back into the field. What was said of the console may have been the mistake, so it is forgotten.
func (s *Session) TakeBack() {
	n := s.Given()
	if s.HasBegun() {
		last := s.work.Outputs[n-1]
		isWide := utf8.RuneCountInString(last) < len(last) // which a typed one would not have stayed
		s.work.ConsoleShapes = nil
		s.setOutputs(s.work.Outputs[:n-1], Field{Text: last, Exact: isWide})
	}
}

// Restart begins again, in a way that Resume reverses.
func (s *Session) Restart() { s.replace(run{}) }

func (s *Session) replace(next run) {
	if s.HasBegun() {
		s.work.Replaced = s.work.run
	}
	s.work.Skipped, s.work.ConsoleShapes = next.Skipped, nil
	s.setOutputs(next.Outputs, Field{})
}

// CanResume reports whether a test was given up for this one.
func (s *Session) CanResume() bool { return len(s.work.Replaced.Outputs) > 0 }

// Resume changes places with the test that was given up.
func (s *Session) Resume() {
	given := s.work.Replaced
	s.work.Replaced = run{}
	s.replace(given)
}
