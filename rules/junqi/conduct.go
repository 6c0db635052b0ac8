package junqi

// A Deed is something that every army can see a piece do. It proves nothing of the piece's kind, but hints at it.
type Deed uint8

// The deeds. A winner is an enemy piece that has survived a collision. Two pieces touch if one straight move joins them.
const (
	Moved     Deed = iota
	MovedLast      // it made its army's latest move
	MovedLate      // once for every three pieces of its army that moved before it first did
	Turned         // on the railway, as only an engineer can
	Camped
	Invaded // it ended a move in an enemy's home
	Won     // it survived a collision

	Probed   // it attacked a piece that had not moved
	Dug      // the same, in the two ranks where the mines are
	Attacked // a piece that had moved
	Avenged  // it attacked a winner

	Neared // it went to touch an enemy
	NearedWinner
	Fled // it moved when an enemy had just come to touch it
	FledWinner
	Spared // it stayed where it was instead
	SparedWinner
	Escorted // it went to touch a winner of its own side

	// DeedKinds is the number of deeds, so that "for d := range DeedKinds" visits each.
	DeedKinds
)

// Deeds counts how often a piece has done each Deed, up to MostDeeds.
type Deeds uint64

const deedBits = 3

// MostDeeds is where the count of a deed stops.
const MostDeeds = 1<<deedBits - 1

// Count returns how often the piece has done a deed.
func (d Deeds) Count(deed Deed) int { return int(d >> (deedBits * deed) & MostDeeds) }

// Has reports whether the piece has ever done a deed.
func (d Deeds) Has(deed Deed) bool { return d.Count(deed) > 0 }

func (d *Deeds) set(deed Deed, count int) {
	*d &^= MostDeeds << (deedBits * deed)
	*d |= Deeds(min(count, MostDeeds)) << (deedBits * deed)
}

func (d *Deeds) add(deed Deed) { d.set(deed, d.Count(deed)+1) }

// Conduct holds the Deeds of each piece, army by army.
type Conduct [MaxPieces]Deeds

// Stirred returns how many of an army's pieces have moved.
func (c *Conduct) Stirred(army Colour) (count int) {
	for _, deeds := range c.of(army) {
		count += min(deeds.Count(Moved), 1)
	}
	return count
}

func (c *Conduct) of(army Colour) []Deeds { return c[int(army)*ArmySize:][:ArmySize] }

// NoteWin records that a piece has survived a collision.
func (c *Conduct) NoteWin(piece int) { c[piece].add(Won) }

// NoteMove records a legal move that is about to be made.
func (c *Conduct) NoteMove(b *Board, taken *Occupancy, fates Fates, from, to Square) {
	w := witness{c, b, taken, fates, taken.Piece(from)}
	w.noteAnswers(to)
	if taken[to] != 0 {
		w.noteAttack(to)
	} else {
		w.noteCompany(to)
	}
	w.noteTravel(from, to)
}

// A witness watches one move.
type witness struct {
	*Conduct
	board *Board
	taken *Occupancy
	fates Fates
	mover int
}

func (w *witness) isEnemy(c Colour) bool { return !w.fates.Friends(colourOf(w.mover), c) }

// against returns a deed such as Neared, or the one after it if the other piece is a winner.
func (w *witness) against(deed Deed, other int) Deed {
	if w.Conduct[other].Has(Won) {
		return deed + 1
	}
	return deed
}

// noteAnswers records what the army's pieces do about the enemies that have just come to touch them.
func (w *witness) noteAnswers(to Square) {
	var buffer [MaxSquares]Square
	for square := range w.board.Squares() {
		enemy := w.taken.Piece(square)
		if enemy < 0 || square == to || !w.Conduct[enemy].Has(MovedLast) || !w.isEnemy(colourOf(enemy)) {
			continue
		}
		for _, touched := range w.board.Reach(buffer[:0], w.taken, square, false) {
			switch piece := w.taken.Piece(touched); {
			case piece == w.mover && w.board.Ground(touched) != Camp:
				w.Conduct[piece].add(w.against(Fled, enemy))
			case piece >= 0 && colourOf(piece) == colourOf(w.mover) && w.board.Ground(square) != Camp:
				w.Conduct[piece].add(w.against(Spared, enemy))
			}
		}
	}
}

func (w *witness) noteAttack(to Square) {
	target, deeds := w.taken.Piece(to), &w.Conduct[w.mover]
	switch {
	case w.Conduct[target].Has(Won):
		deeds.add(Avenged)
	case w.Conduct[target].Has(Moved):
		deeds.add(Attacked)
	case w.board.Place(colourOf(target), to).allowed().Has(Mine):
		deeds.add(Dug)
	default:
		deeds.add(Probed)
	}
}

// noteCompany records whom a move without a collision goes to touch.
func (w *witness) noteCompany(to Square) {
	var buffer [MaxSquares]Square
	var done [DeedKinds]bool
	for _, touched := range w.board.Reach(buffer[:0], w.taken, to, false) {
		switch other := w.taken.Piece(touched); {
		case other < 0 || other == w.mover:
		case w.isEnemy(colourOf(other)):
			done[w.against(Neared, other)] = true
		case w.Conduct[other].Has(Won):
			done[Escorted] = true
		}
	}
	for deed := range DeedKinds {
		if done[deed] {
			w.Conduct[w.mover].add(deed)
		}
	}
}

func (w *witness) noteTravel(from, to Square) {
	army, deeds := colourOf(w.mover), &w.Conduct[w.mover]
	if !deeds.Has(Moved) {
		deeds.set(MovedLate, w.Stirred(army)/3)
	}
	for i := range w.of(army) {
		w.of(army)[i].set(MovedLast, 0)
	}
	deeds.add(Moved)
	deeds.add(MovedLast)
	if !w.board.isStraight(w.taken, from, to) {
		deeds.set(Turned, 1)
	}
	if w.board.Ground(to) == Camp {
		deeds.add(Camped)
	}
	if host := w.board.Host(to); host != Nobody && w.isEnemy(host) {
		deeds.add(Invaded)
	}
}
