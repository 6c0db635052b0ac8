package quiz

import (
	"slices"
	"strings"

	"sanqi/rules/judge"
)

// MaxOutput is the most bytes of an output that count. Only a program that
// prints without end comes near it, and its start shows that as well as all of it.
const MaxOutput = 1 << 15

// A Doubt is a reason to think that a text is not what the program printed.
type Doubt struct {
	Message string // its key
	Insist  string // the key of the button that counts it all the same, or "" if it cannot be
}

var (
	nothing        = &Doubt{"quiz.doubt.empty", "quiz.printed-nothing"}
	sourceCode     = &Doubt{"judge.source-as-output", ""}
	anInput        = &Doubt{"quiz.doubt.input", "quiz.printed-this"}
	lastAgain      = &Doubt{"quiz.doubt.again", "quiz.printed-this"}
	amongOtherText = &Doubt{"quiz.doubt.other-text", "quiz.printed-some"}
	onlyOtherText  = &Doubt{"quiz.doubt.no-answer", "quiz.printed-some"}
)

// A Reply is what became of a text that was given as an output.
type Reply struct {
	Doubt     *Doubt // why it was not counted; nil if it was
	OtherText string // what the doubt asks about, if LeaveOut is a way to settle it
	LeftOut   bool   // it was counted without what a console had added
}

// Give counts the field as the output for the input of a step, unless there is a
// doubt. The step is what Given returned when the user saw that input, so that a
// second tap does not answer the next.
func (s *Session) Give(step int) Reply {
	if !s.isWaitingAt(step) {
		return Reply{}
	}
	text := s.Field().Text
	t := s.readTranscript(text)
	switch unknown := strings.Join(s.unknownLines(t.other), "\n"); {
	case s.isRight(text), crashIn(text) != nil:
		s.count(text)
		return Reply{}
	case judge.IsSourceCode(text):
		return Reply{Doubt: sourceCode}
	case s.isAnInput(text):
		return Reply{Doubt: anInput}
	case unknown != "" && t.answers == "":
		return Reply{Doubt: onlyOtherText, OtherText: unknown}
	case unknown != "":
		return Reply{Doubt: amongOtherText, OtherText: unknown}
	case t.answers == "":
		return Reply{Doubt: nothing}
	case s.repeatsLast(t.answers):
		return Reply{Doubt: lastAgain}
	}
	s.count(s.withoutConsole(text))
	return Reply{LeftOut: len(t.other) > 0}
}

// Insist is Give for a doubtful text of which the student says that the program did print it.
func (s *Session) Insist(step int) {
	if !s.isWaitingAt(step) {
		return
	}
	text := s.Field().Text
	switch rest := withoutEcho(text, s.Input); {
	case s.isAnInput(text):
		s.count(text)
	case len(s.unknownLines(s.readTranscript(rest).other)) > 0 && !haveSameWords(rest, text):
		s.count(rest) // the echo would hide the text that the student means
	default:
		s.count(s.withoutConsole(text))
	}
}

// LeaveOut is Give for a text of which the student says that the program printed
// only the answers. Lines like its others are left out of later texts without a question.
func (s *Session) LeaveOut(step int) Reply {
	if !s.isWaitingAt(step) {
		return Reply{}
	}
	t := s.readTranscript(s.Field().Text)
	for _, line := range t.other {
		if shape := s.shapeOf(line); !slices.Contains(s.work.ConsoleShapes, shape) {
			s.work.ConsoleShapes = append(s.work.ConsoleShapes, shape)
		}
	}
	s.count(t.answers)
	return Reply{LeftOut: true}
}

func (s *Session) isWaitingAt(step int) bool { return step == s.Given() && !s.IsOver() }

// withoutConsole returns only the answers of a text, if all its other lines are known to be the console's.
func (s *Session) withoutConsole(text string) string {
	if t := s.readTranscript(text); len(t.other) > 0 && len(s.unknownLines(t.other)) == 0 {
		return t.answers
	}
	return text
}

func (s *Session) count(output string) {
	s.work.Replaced = run{}
	s.setOutputs(append(slices.Clone(s.work.Outputs), output), Field{})
}

// shortened returns as much of a text as counts.
func shortened(text string) string {
	return strings.ToValidUTF8(text[:min(len(text), MaxOutput)], "\uFFFD")
}

func (s *Session) isRight(output string) bool {
	return s.problem.Attempt(s.Cases, s.Input, output).IsRight()
}

// isAnInput reports whether a text is the waiting input, or the one before it.
func (s *Session) isAnInput(text string) bool {
	return haveSameWords(text, s.Input) || s.Given() > 0 && haveSameWords(text, s.previous.Input)
}

// repeatsLast is for a clipboard that still holds the last output. One line may well be the same twice.
func (s *Session) repeatsLast(output string) bool {
	isLong := len(filledLines(output)) > 1
	return isLong && s.Given() > 0 && !s.isRight(output) && haveSameWords(output, s.work.Outputs[s.Given()-1])
}

func haveSameWords(a, b string) bool { return slices.Equal(strings.Fields(a), strings.Fields(b)) }

func rightOutput(game judge.Game, input string) string {
	batch := judge.Read(game, input, nil)
	return batch.Output(0, batch.Len())
}

// WithAnswer returns a text with one more line, which gives an answer to the
// next case as the problem writes it.
func (s *Session) WithAnswer(text, answer string) string {
	given := filledLines(text)
	batch := judge.Read(s.problem.Game, s.Input, nil)
	if batch.Len() == 0 {
		return text
	}
	i := min(len(given), batch.Len()-1) // once all are answered, it replaces the last
	prefix := strings.TrimSuffix(batch.Output(i, i+1), batch.Answer(i)+"\n")
	return strings.Join(append(given[:i], prefix+answer), "\n")
}
