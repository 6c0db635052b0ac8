package record

import (
	"slices"
	"strings"

	"sanqi/rules/game"
	"sanqi/rules/progress"
)

// This file holds the nodes of a .lib that are no moves. Each puts a label on an empty
// point of a position, and stands anywhere among the moves that follow that position.

// positionNotes lists such nodes by the move that they follow.
type positionNotes struct {
	first []int32 // by the number of the move, the index of its first note, or 0
	all   []positionNote
}

type positionNote struct {
	point, flags byte
	texts        textPlace
	next         int32 // of the same position, or 0
}

// findPositionNotes goes again through a file that has been scanned.
func findPositionNotes(scanned *libScanner, texts *libTexts, report progress.Func) positionNotes {
	notes := positionNotes{make([]int32, 1+scanned.count-scanned.labels), make([]positionNote, 1, 1+scanned.labels)}
	var place textPlace
	var links []*int32 // for each move of the line, where the index of its next note goes
	number := 0
	scanLib(scanned.data, report, func(n *libNode) {
		if n.isLabel() {
			*links[n.ply] = int32(len(notes.all))
			notes.all = append(notes.all, positionNote{point: n.point, flags: n.flags, texts: place})
			links[n.ply] = &notes.all[len(notes.all)-1].next
		} else {
			links = append(links[:n.ply], &notes.first[number])
			number++
		}
		texts.skip(&place, n.flags)
	})
	return notes
}

func (p *positionNotes) firstOf(number int) int32 {
	if p.first == nil {
		return 0
	}
	return p.first[number]
}

// addNotes gives a node what another says. A point keeps its first label.
func addNotes(n, notes *game.Node) {
	if n.Comment != "" && notes.Comment != "" {
		n.Comment += "\n"
	}
	n.Comment += notes.Comment
	for _, label := range notes.Labels {
		if labelAt(n, label.Point) == "" {
			n.Labels = append(n.Labels, label)
		}
	}
	for _, p := range notes.Properties {
		i := slices.IndexFunc(n.Properties, named(p.Name))
		switch {
		case p.Name == libProperty: // its flags are about a move
		case i < 0:
			n.Properties = append(n.Properties, p)
		case p.Name == "N":
			n.Properties[i].Values = []string{strings.Join(slices.Concat(n.Properties[i].Values, p.Values), " ")}
		default:
			n.Properties[i].Values = append(n.Properties[i].Values, p.Values...)
		}
	}
}
