package record

import (
	"maps"
	"slices"
	"strings"

	"sanqi/rules/game"
)

// A Mark is a shape that a record draws on a point.
type Mark struct {
	Point game.Point
	Shape string // "triangle", "square", "circle" or "cross"
}

var shapes = map[string]string{"TR": "triangle", "SQ": "square", "CR": "circle", "MA": "cross"}

// foulProperty holds, on a game.NoMove, the forbidden move that ends a line.
const foulProperty = "B"

// forcedProperty is how SGF asks for a move to be made although it is illegal.
const forcedProperty = "KO"

// Marks returns the marks among the properties of a node, on a board of some
// size: at most one for each point.
func Marks(properties []game.Property, size int) (marks []Mark) {
	marked := map[game.Point]bool{}
	for _, property := range properties {
		shape := shapes[property.Name]
		if shape == "" {
			continue
		}
		for _, value := range property.Values {
			points, _ := sgfPoints(strings.TrimSpace(value))
			for _, s := range points {
				if p, ok := s.on(size); ok && !marked[p] {
					marks, marked[p] = append(marks, Mark{p, shape}), true
				}
			}
		}
	}
	return marks
}

// WithMark returns the properties of a node with a mark in place of any on its point.
// A mark with no Shape only takes that away.
func WithMark(properties []game.Property, mark Mark, size int) []game.Property {
	marks := slices.DeleteFunc(Marks(properties, size), func(m Mark) bool { return m.Point == mark.Point })
	marks = append(marks, mark)
	changed := slices.DeleteFunc(slices.Clone(properties), func(p game.Property) bool { return shapes[p.Name] != "" })
	for _, name := range slices.Sorted(maps.Keys(shapes)) {
		property := game.Property{Name: name}
		for _, m := range marks {
			if m.Shape == shapes[name] {
				property.Values = append(property.Values, sgfName(m.Point, size))
			}
		}
		if property.Values != nil {
			changed = append(changed, property)
		}
	}
	return changed
}

// Foul returns the forbidden move that the properties of a node hold. Such a node
// is a game.NoMove, and ends its line.
func Foul(properties []game.Property, size int) (game.Point, bool) {
	for _, property := range properties {
		if property.Name != foulProperty {
			continue
		}
		if s, ok := sgfPoint(stepMove, strings.Join(property.Values, "")); ok {
			return s.on(size)
		}
	}
	return game.Point{}, false
}

// on returns the point of a step of SGF, and whether a board of some size has it.
func (s *step) on(size int) (game.Point, bool) {
	return game.Point{Col: int(s.x), Row: size - 1 - int(s.y)}, int(max(s.x, s.y)) < size
}

// Caption returns what the properties of a node say to a reader apart from its
// comment: the node's name, and the comment on the whole game.
func Caption(properties []game.Property) string {
	var lines []string
	for _, property := range properties {
		if property.Name != "N" && property.Name != "GC" {
			continue
		}
		for _, value := range property.Values {
			if text := strings.TrimSpace(unescape(value)); text != "" {
				lines = append(lines, text)
			}
		}
	}
	return strings.Join(lines, "\n")
}
