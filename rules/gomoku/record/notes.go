package record

import (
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
