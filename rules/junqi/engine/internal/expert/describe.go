package expert

import (
	"slices"

	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine/internal/net"
)

// This file turns a survey into the policy's inputs. The order of the features is that of the weights' files.

var policyInputs net.Schema

// Of the game.
var (
	gameMode       = policyInputs.Feature(int(junqi.Flip) + 1)
	gameArmies     = policyInputs.Feature(4)
	gameAhead      = policyInputs.Feature(3)
	gameBehind     = policyInputs.Feature(3)
	gameStalling   = policyInputs.Feature(5)
	gameMobile     = policyInputs.Feature(4)
	gameEnemies    = policyInputs.Feature(4)
	gameBest       = policyInputs.Feature(4)
	gameBombs      = policyInputs.Feature(3)
	gameTheirBombs = policyInputs.Feature(4)
	gameEngineers  = policyInputs.Feature(3)
	gameFlagShown  = policyInputs.Feature(1)
	gameIntruder   = policyInputs.Feature(7)
	gamePartners   = policyInputs.Feature(7)
	gameFaceDown   = policyInputs.Feature(3)
)

// Of the piece that moves.
var (
	pieceKind     = policyInputs.Feature(int(junqi.Kinds))
	pieceBetters  = policyInputs.Feature(6)
	pieceValue    = policyInputs.Feature(1)
	pieceKnown    = policyInputs.Feature(3)
	pieceMoved    = policyInputs.Feature(3)
	pieceLast     = policyInputs.Feature(1)
	pieceTurned   = policyInputs.Feature(1)
	pieceZone     = policyInputs.Feature(zones)
	pieceCamp     = policyInputs.Feature(1)
	piecePulls    = policyInputs.Feature(pullSorts)
	pieceGuard    = policyInputs.Feature(guardRows)
	pieceTouching = newCompanyInputs(&policyInputs)
)

// Of the move.
var (
	moveZone     = policyInputs.Feature(zones)
	moveCamp     = policyInputs.Feature(1)
	moveTurns    = policyInputs.Feature(1)
	moveNears    = policyInputs.Feature(pullSorts)
	moveLeaves   = policyInputs.Feature(pullSorts)
	moveGuard    = policyInputs.Feature(guardRows)
	moveLoss     = policyInputs.Feature(4)
	moveAllLoss  = policyInputs.Feature(4)
	moveFlagLoss = policyInputs.Feature(2)
	moveTouching = newCompanyInputs(&policyInputs)

	attackAny     = policyInputs.Feature(1)
	attackWins    = policyInputs.Feature(5)
	attackTies    = policyInputs.Feature(3)
	attackGain    = policyInputs.Feature(5)
	attackLoss    = policyInputs.Feature(5)
	attackWorth   = policyInputs.Feature(3)
	attackMine    = policyInputs.Feature(3)
	attackBomb    = policyInputs.Feature(3)
	attackFlag    = policyInputs.Feature(3)
	attackPast    = policyInputs.Feature(4)
	attackLast    = policyInputs.Feature(1)
	attackNext    = policyInputs.Feature(1)
	attackDanger  = policyInputs.Feature(3)
	attackWall    = policyInputs.Feature(2)
	attackLastOne = policyInputs.Feature(2)
)

// A zone is a place in one's own home, the partner's or an enemy's, or else the centre.
const zones = 3*int(junqi.Places) + 1

// The moves that a guard is from a flag, and those that the nearest intruder is, are told apart up to these.
const (
	guardSteps, intruderSteps = 3, 5
	guardRows                 = guardSteps * intruderSteps
)

func (s *survey) describeGame(in *net.Input) {
	friends, enemies := s.armies(s.me)
	in.Pick(gameMode, int(s.rules.Mode))
	in.Pick(gameArmies, 2*(friends-1)+enemies-1)
	lead := s.lead(s.Position, s.me) / 3
	in.Scale(gameAhead, lead)
	in.Scale(gameBehind, -lead)
	in.Scale(gameStalling, s.Stalling())
	in.Scale(gameMobile, s.mobile[s.me]/20)
	var theirs float32
	for _, count := range s.enemies[s.me][:junqi.Mine] {
		theirs += count
	}
	in.Scale(gameEnemies, theirs/float32(20*enemies))
	in.Scale(gameBest, s.stronger[s.me][min(s.best(s.me), junqi.Engineer)]/4)
	in.Pick(gameBombs, int(s.alive[s.me][junqi.Bomb]))
	in.Scale(gameTheirBombs, s.enemies[s.me][junqi.Bomb]/4)
	in.Pick(gameEngineers, int(s.alive[s.me][junqi.Engineer]))
	in.If(gameFlagShown, s.public[s.flagOf(s.me)] == junqi.Only(junqi.Flag))
	in.Pick(gameIntruder, int(s.intruder[s.me])-1)
	if friends > 1 {
		in.Pick(gamePartners, int(s.intruder[s.me.Opposite()])-1)
	}
	in.Scale(gameFaceDown, float32(len(s.pool))/50)
}

// A mover holds what all the moves of one piece share.
type mover struct {
	piece   int
	pull    pull
	enemies []int // that it touches before it moves
	buffer  [2][8]int
}

// describePiece and describeMove need the piece lifted from the board.
func (s *survey) describePiece(in *net.Input, piece int, m *mover) {
	kind, from, deeds := s.kinds[piece], s.squares[piece], s.conduct[piece]
	in.Pick(pieceKind, int(kind))
	in.Scale(pieceBetters, magnify(s.stronger[s.me][kind]/16))
	in.Set(pieceValue, s.values[s.me][kind])
	in.Pick(pieceKnown, deeds.Count(junqi.Won))
	in.Scale(pieceMoved, float32(deeds.Count(junqi.Moved))/3)
	in.If(pieceLast, deeds.Has(junqi.MovedLast))
	in.If(pieceTurned, deeds.Has(junqi.Turned))
	in.Pick(pieceZone, s.zone(from))
	in.If(pieceCamp, s.isCamp(from))
	s.describeGuard(in, pieceGuard, from)
	c := s.companyOn(from, piece, m.buffer[0][:0])
	c.describe(in, &pieceTouching)
	m.piece, m.pull, m.enemies = piece, s.pullOn(from, kind), c.enemies
	for sort, share := range m.pull {
		in.Weigh(piecePulls, sort, share)
	}
}

func (s *survey) describeMove(in *net.Input, m *mover, to junqi.Square) {
	kind, target := s.kinds[m.piece], s.taken.Piece(to)
	in.Pick(moveZone, s.zone(to))
	in.If(moveCamp, s.isCamp(to))
	in.If(moveTurns, kind == junqi.Engineer && !s.ways[s.squares[m.piece]].has(to))
	s.describeGuard(in, moveGuard, to)
	for sort, share := range s.pullOn(to, kind) {
		if change := 4 * (share - m.pull[sort]); change > 0 {
			in.Weigh(moveNears, sort, min(change, 1.5))
		} else {
			in.Weigh(moveLeaves, sort, min(-change, 1.5))
		}
	}
	if target >= 0 {
		s.describeAttack(in, kind, target)
	}
	held := s.taken[to]
	s.taken.Put(to, m.piece)
	c := s.companyOn(to, m.piece, m.buffer[1][:0])
	c.describe(in, &moveTouching)
	worst := s.worstThreat(m, c.enemies, target)
	s.taken[to] = held
	in.Scale(moveLoss, magnify(worst.loss))
	in.Scale(moveAllLoss, magnify(max(worst.loss, c.risk)))
	in.Scale(moveFlagLoss, worst.flag)
}

// worstThreat returns the worst to the rest of our side once the mover has moved, and
// taken any target. Only the enemies that it touches before or after can have changed theirs.
func (s *survey) worstThreat(m *mover, touches []int, target int) (worst threat) {
	note := func(t threat) {
		if t.enemy != target {
			worst.loss, worst.flag = max(worst.loss, t.loss), max(worst.flag, t.flag)
		}
	}
	for _, t := range s.threats {
		if !slices.Contains(m.enemies, t.enemy) && !slices.Contains(touches, t.enemy) {
			note(t)
		}
	}
	for _, enemy := range m.enemies {
		note(s.threatOf(enemy, m.piece))
	}
	for _, enemy := range touches {
		if s.threatens(enemy) && !slices.Contains(m.enemies, enemy) {
			note(s.threatOf(enemy, m.piece))
		}
	}
	return worst
}

func (s *survey) threatens(enemy int) bool {
	return slices.ContainsFunc(s.threats, func(t threat) bool { return t.enemy == enemy })
}

func (s *survey) describeAttack(in *net.Input, kind junqi.Kind, target int) {
	d, odds, deeds, square := &s.duels[target][kind], &s.odds[target], s.conduct[target], s.squares[target]
	owner := colourOf(target)
	in.Pick(attackAny, 0)
	in.Scale(attackWins, d.wins)
	in.Scale(attackTies, d.ties)
	in.Scale(attackGain, magnify(d.gain))
	in.Scale(attackLoss, magnify(-d.gain))
	in.Scale(attackWorth, s.worth[target])
	in.Scale(attackMine, odds[junqi.Mine])
	in.Scale(attackBomb, magnify(odds[junqi.Bomb]))
	in.Scale(attackFlag, odds[junqi.Flag])
	in.Pick(attackPast, min(deeds.Count(junqi.Moved), 1)+2*min(deeds.Count(junqi.Won), 1))
	in.If(attackLast, deeds.Has(junqi.MovedLast))
	in.If(attackNext, owner == s.me.Next())
	in.Scale(attackDanger, s.dangerOn(square))
	in.Scale(attackWall, s.raids[owner][square])
	in.Scale(attackLastOne, (3-s.mobile[owner])/2*s.mobility(target))
}

// dangerOn returns how near a square is to a flag of our side.
func (s *survey) dangerOn(square junqi.Square) (danger float32) {
	for _, c := range s.board.Colours {
		danger = max(danger, nearness[s.homes[c][square]])
	}
	return danger
}

// describeGuard says how near a square is to a flag of our side, beside how near an enemy is.
func (s *survey) describeGuard(in *net.Input, f net.Feature, square junqi.Square) {
	for _, c := range s.board.Colours {
		if steps := int(s.homes[c][square]); steps > 0 && steps <= guardSteps {
			in.Pick(f, (min(int(s.intruder[c]), intruderSteps)-1)*guardSteps+steps-1)
		}
	}
}

// zone counts places from the side of the flag, or of the likelier one.
func (s *survey) zone(square junqi.Square) int {
	host := s.board.Host(square)
	if host == junqi.Nobody {
		return zones - 1
	}
	place := s.board.Place(host, square)
	if s.rules.Mode == junqi.Flip || !s.plays(host) {
		return int(junqi.Places + min(place, place.Mirror()))
	}
	if s.flagSide[host] == rightHeadquarters {
		place = place.Mirror()
	}
	switch {
	case host == s.me:
		return int(place)
	case s.Friends(host, s.me):
		return int(junqi.Places + place)
	}
	return int(2*junqi.Places + place)
}
