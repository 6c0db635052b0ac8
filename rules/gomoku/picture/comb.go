package picture

import (
	"cmp"
	"math"
	"slices"

	"sanqi/rules/gomoku"
)

// leastPitch is the side of the smallest cell that is looked for, in pixels.
const leastPitch = 9

// A comb is a row of evenly spaced lines, in the pixels of a raster.
type comb struct {
	first, pitch float64
	teeth        int
	score        float64
}

func (c comb) last() float64 { return c.first + c.pitch*float64(c.teeth-1) }

// repeats reports whether c is made of d's teeth.
func (c comb) repeats(d comb) bool {
	shared := 0
	for i := range c.teeth {
		tooth := (c.first + float64(i)*c.pitch - d.first) / d.pitch
		if nearest := math.Round(tooth); math.Abs(tooth-nearest) < 0.2 && nearest >= 0 && int(nearest) < d.teeth {
			shared++
		}
	}
	return 3*shared > c.teeth || 2*shared > d.teeth
}

// findCombs returns the best few different combs in a profile, with a pitch in a range.
func findCombs(profile []float64, least, most float64, count int) []comb {
	peaks, heights := findPeaks(profile)
	var all []comb
	for i, first := range peaks {
		for _, last := range peaks[i+1:] {
			var best comb
			for teeth := gomoku.MinSize - 2; teeth <= gomoku.MaxSize+1; teeth++ {
				c := comb{first: first, pitch: (last - first) / float64(teeth-1), teeth: teeth}
				if c.pitch >= max(least, leastPitch) && c.pitch <= most {
					c.score = c.fit(heights)
					if c.score > best.score {
						best = c
					}
				}
			}
			all = append(all, best)
		}
	}
	var chosen []comb
	for len(chosen) < count && len(all) > 0 {
		best := slices.MaxFunc(all, func(c, d comb) int { return cmp.Compare(c.score, d.score) })
		if best.score == 0 {
			break
		}
		chosen = append(chosen, best)
		all = slices.DeleteFunc(all, func(c comb) bool { return c.score < best.score/8 || c.repeats(best) })
	}
	return chosen
}

// fit grows with each tooth that meets a peak, and falls with each that does not.
func (c comb) fit(heights []float64) float64 {
	sum := 0.0
	for i := range c.teeth {
		sum += heights[int(c.first+float64(i)*c.pitch+0.5)]
	}
	return sum * sum / float64(c.teeth)
}

// findPeaks returns where the highest peaks of a profile are, in order. For each place it also
// returns the root of the height of the peak that is there, so that no one peak counts for much.
func findPeaks(profile []float64) (peaks, heights []float64) {
	const mostPeaks, reach = 90, 6
	type peak struct{ at, height float64 }
	var found []peak
	heights = make([]float64, len(profile))
	for i := 2; i < len(profile)-2; i++ {
		if profile[i] <= max(profile[i-1], profile[i-2]) || profile[i] < max(profile[i+1], profile[i+2]) {
			continue
		}
		floor := rank(slices.Clone(profile[max(i-reach, 0):min(i+reach+1, len(profile))]), 0.25)
		p := peak{middleOfPeak(profile, i), math.Sqrt(profile[i] - floor)}
		found = append(found, p)
		for j := i - 2; j <= i+2; j++ {
			heights[j] = max(heights[j], p.height*min(1, 1.2-0.35*math.Abs(float64(j)-p.at)))
		}
	}
	slices.SortFunc(found, func(p, q peak) int { return cmp.Compare(q.height, p.height) })
	for _, p := range found[:min(len(found), mostPeaks)] {
		peaks = append(peaks, p.at)
	}
	slices.Sort(peaks)
	return peaks, heights
}

func middleOfPeak(profile []float64, top int) float64 {
	var sum, moment float64
	for i := top - 2; i <= top+2; i++ {
		weight := max(profile[i]-profile[top]/2, 0)
		sum += weight
		moment += weight * float64(i)
	}
	return moment / sum
}
