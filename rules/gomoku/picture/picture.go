// Package picture reads a Gomoku board from a screenshot or a photograph.
// [Find] looks for the grid, and [Read] says what stands on its points. The
// caller decodes the picture.
//
// Find sums the streaks of thin lines into profiles, finds combs of evenly
// spaced peaks in those, crosses two combs to a mesh, and takes the outline of
// the square whose points are best linked. Read aligns the grid, surveys each
// point through a lens, sorts the stones into two kinds or reads signs, and
// checks that the board is whole.
package picture

import (
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// A caller refuses a picture beyond these limits before it decodes it.
const (
	MaxPixels = 50_000_000
	MaxBytes  = 32 << 20
)

// WorkingSide is the longest side, in pixels, to which a caller may shrink a
// picture first without loss.
const WorkingSide = 2000

// A Reading is what a picture shows on a grid.
type Reading struct {
	Grid     Grid         // the grid that was asked for, moved onto the picture's lines
	Board    gomoku.Board // the best guess at every point, sure or not
	Unsure   []game.Point // in reading order
	Doubtful bool         // the grid may not be the whole board, or not the only one
}

// Sure reports whether the board can be used without a person's check.
func (r *Reading) Sure() bool { return !r.Doubtful && len(r.Unsure) == 0 }
