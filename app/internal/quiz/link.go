package quiz

import (
	"cmp"
	"slices"
	"strconv"

	"sanqi/app/internal/nav"
)

// Link returns an address at which another device finds the test at this step.
// Right outputs are only counted, so it is short enough to type until one is wrong.
func (s *Session) Link(path string) nav.Route {
	route := s.ShortLink(path)
	for i := s.Passed; i < s.Given(); i++ {
		route = route.With(strconv.Itoa(i+1), cmp.Or(s.work.Outputs[i], "\n")) // an address has no empty values
	}
	return route
}

// ShortLink is as Link without the outputs, so it leads back to the first input that was not answered rightly.
func (s *Session) ShortLink(path string) nav.Route {
	return nav.To(path).With("input", strconv.Itoa(s.Passed+1))
}

// Follow goes to the step that a Link names, in a way that Resume reverses. It
// reports whether the address was such a link.
func (s *Session) Follow(link nav.Route) bool {
	number, err := strconv.Atoi(link.Get("input"))
	if err != nil {
		return false
	}
	_, outputs := s.planned()
	skipped := min(max(number, 1), len(outputs)) - 1
	outputs = outputs[:skipped]
	for s.problem.Quiz(outputs).Input != "" {
		output := link.Get(strconv.Itoa(len(outputs) + 1))
		if output == "" {
			break
		}
		outputs = append(outputs, shortened(output))
	}
	if !slices.Equal(outputs, s.work.Outputs) {
		s.replace(run{outputs, skipped})
	}
	return true
}

// planned returns the inputs that a right program is given, and its outputs.
func (s *Session) planned() (inputs, outputs []string) {
	for {
		input := s.problem.Quiz(outputs).Input
		if input == "" {
			return inputs, outputs
		}
		inputs, outputs = append(inputs, input), append(outputs, rightOutput(s.problem.Game, input))
	}
}
