package picture

import (
	"cmp"
	"image"
	"math"
	"slices"

	"sanqi/rules/gomoku"
)

// A mesh is where two combs cross: lines that may be a board's, with no ends known yet.
type mesh struct {
	middle Spot // a crossing, in the picture
	cell   Spot // the width and height of a cell
	teeth  int
	score  float64
}

// overview returns the whole picture, shrunk so that it is quick to search.
func overview(img *image.RGBA) *raster {
	const mostPixels = 2_400_000
	size := img.Rect.Size()
	return newRaster(img, image.Rectangle{Max: size}, 1+int(math.Sqrt(float64(size.X)*float64(size.Y)/mostPixels)))
}

// findMeshes returns the likeliest few in an overview, the best first, with cells of at least some width.
func findMeshes(r *raster, least float64) []mesh {
	const tries = 4
	upright, level := findStreaks(r)
	var meshes []mesh
	for _, columns := range findCombs(upright.profile(0, math.Inf(1)), least/float64(r.factor), math.Inf(1), tries) {
		if columns, rows, ok := cross(columns, upright, level); ok {
			meshes = append(meshes, newMesh(columns, rows, r.factor))
		}
	}
	for _, rows := range findCombs(level.profile(0, math.Inf(1)), least/float64(r.factor), math.Inf(1), tries) {
		if rows, columns, ok := cross(rows, level, upright); ok {
			meshes = append(meshes, newMesh(columns, rows, r.factor))
		}
	}
	slices.SortFunc(meshes, func(m, n mesh) int { return cmp.Compare(n.score, m.score) })
	var different []mesh
	for _, m := range meshes {
		if !slices.ContainsFunc(different, m.repeats) {
			different = append(different, m)
		}
	}
	return different[:min(len(different), tries+1)]
}

// cross finds the comb that crosses c to make nearly square cells. Then it
// finds c again, free of all that lies beside the second comb.
func cross(c comb, own, other streaks) (again, second comb, ok bool) {
	const squat = 1.25
	crossing := findCombs(other.profile(c.first, c.last()), c.pitch/squat, c.pitch*squat, 1)
	if len(crossing) == 0 {
		return c, comb{}, false
	}
	second = crossing[0]
	profile := own.profile(second.first, second.last())
	clear(profile[:int(max(c.first-6*c.pitch, 0))])
	clear(profile[min(int(c.last()+6*c.pitch), len(profile)):])
	if found := findCombs(profile, second.pitch/squat, second.pitch*squat, 1); len(found) > 0 {
		return found[0], second, true
	}
	return c, second, false
}

func newMesh(columns, rows comb, factor int) mesh {
	middle := func(c comb) float64 { return c.first + float64(c.teeth/2)*c.pitch + 0.5 }
	return mesh{
		middle: Spot{middle(columns), middle(rows)}.times(float64(factor)),
		cell:   Spot{columns.pitch, rows.pitch}.times(float64(factor)),
		teeth:  max(columns.teeth, rows.teeth, gomoku.MinSize),
		score:  columns.score * rows.score / (columns.pitch * rows.pitch), // long lines are not better
	}
}

// repeats reports whether m and n are the same lines in about the same place.
func (m mesh) repeats(n mesh) bool {
	onLine := func(cells float64) bool { return math.Abs(cells) < 7.5 && math.Abs(cells-math.Round(cells)) < 0.1 }
	apart := m.middle.minus(n.middle)
	return m.cell.minus(n.cell).length() < 0.01*m.cell.X && onLine(apart.X/m.cell.X) && onLine(apart.Y/m.cell.Y)
}

// grid returns some points of m, shifted by a part of a cell, with room round them for more.
func (m mesh) grid(shift Spot) Grid {
	reach := float64(m.teeth/2 + 4)
	var g Grid
	for i, d := range quarters {
		g.Corners[i] = Spot{m.middle.X + (d.X*reach+shift.X)*m.cell.X, m.middle.Y + (d.Y*reach+shift.Y)*m.cell.Y}
	}
	g.Size = 2*int(reach) + 1
	return g
}
