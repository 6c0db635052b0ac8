package expert

import (
	"sanqi/rules/junqi"
)

// Play makes a legal move of the army whose turn it is.
func (p *Position) Play(m Move) {
	mover, target := p.taken.Piece(m.From), p.taken.Piece(m.To)
	if m.From == m.To {
		p.faceDown[mover], p.quiet = false, 0
		p.passTurn()
		return
	}
	if p.rules.Mode != junqi.Flip {
		p.conduct.NoteMove(p.board, &p.taken, p.fates, m.From, m.To)
		p.noteMoves(mover)
	}
	p.taken[m.From] = 0
	p.quiet++
	defender := p.turn
	if target >= 0 {
		defender = colourOf(target)
	}
	if target < 0 || p.attack(mover, target) {
		p.squares[mover] = m.To
		p.taken.Put(m.To, mover)
	}
	if p.board.Teams && !p.over {
		p.removeIfSpent(colourOf(mover))
		p.removeIfSpent(defender)
	}
	p.passTurn()
}

// attack takes away whatever falls, and reports whether the mover survives.
func (p *Position) attack(mover, target int) bool {
	ruling := p.rules.Fight(p.kinds[mover], p.kinds[target])
	p.quiet = 0
	switch {
	case p.rules.Mode == junqi.Flip:
	case !ruling.AttackerFalls:
		p.conduct.NoteWin(mover)
	case !ruling.DefenderFalls:
		p.conduct.NoteWin(target)
	}
	p.noteClash(junqi.Clash{Attacker: uint8(mover), Defender: uint8(target), AttackerFalls: ruling.AttackerFalls, DefenderFalls: ruling.DefenderFalls})
	if ruling.AttackerFalls {
		p.squares[mover] = junqi.Off
	}
	if ruling.DefenderFalls {
		p.lift(target)
	}
	if ruling.Outcome == junqi.FlagTaken {
		p.remove(colourOf(target))
	}
	return !ruling.AttackerFalls
}

func (p *Position) lift(piece int) {
	p.taken[p.squares[piece]], p.squares[piece] = 0, junqi.Off
	if p.kinds[piece] == junqi.Mine && p.rules.Mode == junqi.Flip {
		p.shields[colourOf(piece)]--
	}
}

// remove takes an army out of the game.
func (p *Position) remove(c junqi.Colour) {
	p.fates[c] = junqi.Left
	for piece := firstPiece(c); colourOf(piece) == c; piece++ {
		if p.squares[piece] != junqi.Off {
			p.lift(piece)
		}
	}
	friends, _ := p.armies(c)
	p.over = p.over || friends == 0
}

func (p *Position) removeIfSpent(c junqi.Colour) {
	for piece := firstPiece(c); colourOf(piece) == c; piece++ {
		if p.isMobile(piece) {
			return
		}
	}
	p.remove(c)
}

// passTurn finds the next army that can move, takes out those that cannot, and sees whether the game is over.
func (p *Position) passTurn() {
	for !p.over {
		p.turn = p.turn.Next()
		if !p.plays(p.turn) {
			continue
		}
		if p.canMove(p.turn) {
			p.over = p.quiet >= p.board.QuietLimit
			return
		}
		if !p.board.Teams && !p.canMove(p.turn.Other()) {
			p.remove(p.turn.Other())
		}
		p.remove(p.turn)
	}
}

func (p *Position) canMove(c junqi.Colour) bool {
	var buffer [junqi.MaxSquares]junqi.Square
	for piece := range p.pieces() {
		if p.faceDown[piece] {
			return true
		}
		if colourOf(piece) != c || !p.isMobile(piece) {
			continue
		}
		for _, to := range p.reach(&buffer, p.squares[piece], false) {
			if p.admits(c, to) {
				return true
			}
		}
	}
	return false
}
