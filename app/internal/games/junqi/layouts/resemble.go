package layouts

import "sanqi/rules/junqi"

// mostDifferences is on how many places two layouts that resemble each other can differ: four swaps.
const mostDifferences = 8

// resembles reports whether one layout gives away most of another, or of its mirror image.
func resembles(a, b junqi.Layout) bool {
	return min(differences(a, b), differences(a, b.Mirror())) <= mostDifferences
}

func differences(a, b junqi.Layout) (places int) {
	for place := range junqi.Places {
		first, _ := a.At(place)
		second, _ := b.At(place)
		if first != second {
			places++
		}
	}
	return places
}
