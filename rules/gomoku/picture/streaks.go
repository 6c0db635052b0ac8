package picture

// band is the length, in pixels, of the pieces in which lines are looked for.
const band = 8

// Streaks say how much each place looks like a piece of a thin line, for the
// lines that run one way. They are indexed by band, and then across the lines.
type streaks [][]uint8

// findStreaks returns the streaks of the upright lines and of the level ones.
func findStreaks(r *raster) (upright, level streaks) {
	return streaksOf(r, r.width, r.height, 1, r.width), streaksOf(r, r.height, r.width, r.width, 1)
}

func streaksOf(r *raster, breadth, length, across, along int) streaks {
	s := make(streaks, length/band)
	sums := make([]int, breadth)
	for b := range s {
		for i := range sums {
			sum, first := 0, i*across+b*band*along
			for j := range band {
				sum += int(r.pixels[first+j*along].light)
			}
			sums[i] = sum
		}
		s[b] = make([]uint8, breadth)
		for i := 2; i < breadth-2; i++ {
			contrast := standsOut(sums[i], sums[i-2], sums[i+2])
			if i >= 4 && i < breadth-4 {
				contrast += standsOut(sums[i], sums[i-4], sums[i+4])
			}
			// A faint line counts nearly as much as bold text does.
			s[b][i] = uint8(255 * contrast / (contrast + 40*band))
		}
	}
	return s
}

// standsOut returns how much darker, or lighter, a middle is than both its sides.
func standsOut(middle, a, b int) int { return max(min(a, b)-middle, middle-max(a, b), 0) }

// profile adds up the streaks between two places along the lines.
func (s streaks) profile(from, to float64) []float64 {
	if len(s) == 0 {
		return nil
	}
	sums := make([]float64, len(s[0]))
	bands := float64(len(s))
	for _, row := range s[int(within(from/band, bands)):int(within(to/band+1, bands))] {
		for i, streak := range row {
			sums[i] += float64(streak)
		}
	}
	return sums
}
