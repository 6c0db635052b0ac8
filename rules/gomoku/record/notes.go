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
// size: at most one for each point. A forbidden move that ends a line is a cross.
func Marks(properties []game.Property, size int) (marks []Mark) {
	marked := map[game.Point]bool{}
	for _, property := range properties {
		shape := shapes[property.Name]
		if property.Name == foulProperty {
			shape = shapes["MA"]
		}
		if shape == "" {
			continue
		}
		for _, value := range property.Values {
			points, _ := sgfPoints(strings.TrimSpace(value))
			for _, s := range points {
				if p := (game.Point{Col: int(s.x), Row: size - 1 - int(s.y)}); p.Col < size && p.Row >= 0 && !marked[p] {
					marks, marked[p] = append(marks, Mark{p, shape}), true
				}
			}
		}
	}
	return marks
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
