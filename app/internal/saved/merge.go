package saved

import (
	"cmp"
	"maps"
	"slices"

	"sanqi/app/internal/store"
)

// merge makes one game of two versions, if one only continues or renames the other.
// Of the two, b has the later date.
func merge(a, b document) (document, bool) {
	first, errA := openListed(&store.Doc[document]{Data: a})
	second, errB := openListed(&store.Doc[document]{Data: b})
	if errA != nil || errB != nil || !sameGame(first, second) {
		return document{}, false
	}
	ahead, behind := second, first
	if first.continues(second) && (!second.continues(first) || first.outranks(second)) {
		ahead, behind = first, second
	}
	if !ahead.continues(behind) || wouldDisown(ahead, behind) || endedApart(ahead, behind) {
		return document{}, false
	}
	merged := ahead.doc.Data
	merged.Name, merged.Named = latestName(a, b)
	if !ahead.IsStudy() && !behind.IsStudy() {
		merged.Table = mergeTables(ahead, behind)
	}
	return merged, true
}

func sameGame(a, b *Game) bool {
	first, second := &a.doc.Data, &b.doc.Data
	sameSeed := a.IsStudy() || b.IsStudy() || first.Table.Seed == second.Table.Seed
	return sameStart(a, b) && first.Book == second.Book && sameSeed
}

func sameStart(a, b *Game) bool {
	ruleA, startA := a.rules.WriteStart(a.tree.Root().State())
	ruleB, startB := b.rules.WriteStart(b.tree.Root().State())
	return a.rules.Name == b.rules.Name && ruleA == ruleB && startA == startB
}

// continues reports whether g has all the moves and notes of another version, or was made of it
// by edits. Nothing continues a finished game, but the same game.
func (g *Game) continues(other *Game) bool {
	if isEdit := g.isEditOf(other); isEdit != other.isEditOf(g) {
		return isEdit
	}
	isFinished := !other.IsStudy() && other.Result().Over
	return g.tree.Holds(other.tree) && (!isFinished || g.End().SameMoves(other.End()))
}

// isOwn reports whether every move of a game was played at a table of the user's.
func (g *Game) isOwn() bool { return !g.IsStudy() && !g.doc.Data.Table.Elsewhere }

// endedApart reports whether the user has finished a game twice with the same moves, but
// with other players or other help. Neither version may then change the other.
func endedApart(a, b *Game) bool {
	if !a.isOwn() || !b.isOwn() || !a.Result().Over || !b.Result().Over {
		return false
	}
	first, second := a.Record(), b.Record()
	isAlike := slices.Equal(first.Help, second.Help) && slices.Equal(first.Players.Levels(), second.Players.Levels())
	return first.Moved != second.Moved && !isAlike
}

// wouldDisown reports whether a version would make a study of a game that was played
// here, or take such a game out of the count after its end.
func wouldDisown(ahead, behind *Game) bool {
	if !behind.isOwn() {
		return false
	}
	return ahead.IsStudy() || ahead.doc.Data.Table.Elsewhere && behind.Result().Over
}

// outranks decides between two versions with the same moves.
func (g *Game) outranks(other *Game) bool {
	if g.IsStudy() != other.IsStudy() {
		return other.IsStudy()
	}
	own, others := &g.doc.Data.Table, &other.doc.Data.Table
	if own.Elsewhere != others.Elsewhere {
		return others.Elsewhere
	}
	return cmp.Or(cmp.Compare(own.Moved, others.Moved), cmp.Compare(own.Version, others.Version)) > 0
}

// latestName prefers the later version where the times of naming say nothing, and any name to none.
func latestName(a, b document) (name string, named int64) {
	switch {
	case a.Named > b.Named:
		return a.Name, a.Named
	case b.Named > a.Named:
		return b.Name, b.Named
	}
	return cmp.Or(b.Name, a.Name), b.Named
}

// mergeTables forgets no help and no time spent, but leaves a game that has ended as it ended.
func mergeTables(ahead, behind *Game) played {
	merged, other := ahead.doc.Data.Table, behind.doc.Data.Table
	if ahead.isOwn() && ahead.Result().Over && !behind.isOwn() {
		return merged
	}
	merged.OwnSeat = cmp.Or(merged.OwnSeat, other.OwnSeat)
	sameTurn := ahead.End().SameMoves(behind.End())
	if !ahead.Result().Over || sameTurn {
		merged.Help = merged.Help.With(other.Help...)
	}
	if sameTurn {
		merged.Clocks.Turn.Spent = max(merged.Clocks.Turn.Spent, other.Clocks.Turn.Spent)
	}
	merged.Clocks.Turn.Running = false // nobody can tell whose it is
	if other.Version > merged.Version {
		merged.Version, merged.Moved = other.Version, max(merged.Moved, other.Moved)
		merged.Oldest = slices.Repeat([]int{other.Version}, len(merged.Oldest))
	}
	guesses := map[string]string{}
	maps.Copy(guesses, other.Guesses)
	maps.Copy(guesses, merged.Guesses)
	merged.Guesses = guesses
	return merged
}
