package pbrain

import (
	"fmt"
	"strconv"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// The board holds the brain's stones as own and the opponent's as theirs,
// because the protocol never says who is Black.
const (
	own    = gomoku.Black
	theirs = gomoku.White
)

// A position is the game as the manager has told it.
type position struct {
	board     gomoku.Board // of size 0 before START
	theirTurn bool
}

func (p *position) size() int { return p.board.Size() }

// coloured returns the board with its stones in their real colours. Black is the side
// that has more of them, or else the side to move.
func (p *position) coloured() gomoku.Board {
	lead := p.board.Count(own) - p.board.Count(theirs)
	if lead < 0 || lead == 0 && p.theirTurn {
		return exchanged(p.board)
	}
	return p.board
}

// exchanged returns a board with every stone in the other colour.
func exchanged(board gomoku.Board) gomoku.Board {
	for p, stone := range board.All() {
		if stone != gomoku.Empty {
			board.Set(p, gomoku.StoneOf(stone.Side().Other()))
		}
	}
	return board
}

// start takes one number, or a width and a height as Yixin-Board sends them. That
// program sends it before every search, so the blocked points stay unless the size changes.
func (b *brain) start(c command) error {
	size, sides := 0, strings.Fields(strings.ReplaceAll(c.rest, ",", " "))
	if len(sides) == 1 || len(sides) == 2 && sides[0] == sides[1] {
		size, _ = strconv.Atoi(sides[0])
	}
	if size < gomoku.MinSize || size > gomoku.MaxSize {
		return diag.New("engine.size", gomoku.MinSize, gomoku.MaxSize)
	}
	if size != b.size() {
		b.blocked = nil
	}
	b.position = position{board: gomoku.NewBoard(size)}
	if b.engine == nil {
		b.prepare()
		b.warmUp()
	}
	b.say("OK")
	return nil
}

func (b *brain) restart(command) error {
	b.position = position{board: gomoku.NewBoard(b.size())}
	b.say("OK")
	return nil
}

func (b *brain) takeBack(c command) error {
	p, err := parsePoint(&b.board, c.rest)
	if err != nil {
		return err
	}
	if b.board.At(p) == gomoku.Empty {
		return diag.New("engine.vacant", c.rest)
	}
	b.theirTurn = b.board.At(p) == theirs
	b.board.Set(p, gomoku.Empty)
	b.say("OK")
	return nil
}

// setBoard is BOARD without the move.
func (b *brain) setBoard(c command) error {
	board, err := b.readBoard(c)
	if err != nil {
		return err
	}
	b.position = position{board: board}
	return nil
}

var owners = map[string]gomoku.Stone{"1": own, "2": theirs}

// readBoard reads a list of "x,y,1" and "x,y,2".
func (b *brain) readBoard(c command) (gomoku.Board, error) {
	board := gomoku.NewBoard(b.size())
	_, err := readList(c, func(text string) (game.Point, error) {
		cut := strings.LastIndexByte(text, ',')
		stone, ok := owners[strings.TrimSpace(text[cut+1:])]
		if !ok || cut <= 0 {
			return game.Point{}, diag.New("engine.stone", text)
		}
		return put(&board, text[:cut], stone)
	})
	return board, err
}

// showForbidden lists the points that Black may not play, with two digits for each number.
func (b *brain) showForbidden(command) error {
	var list strings.Builder
	if b.rule == gomoku.Renju {
		board := b.coloured()
		for p, stone := range board.All() {
			if stone != gomoku.Empty {
				continue
			}
			if _, isForbidden := board.Forbidden(p); isForbidden {
				x, y := b.numbers(p)
				fmt.Fprintf(&list, "%02d%02d", x, y)
			}
		}
	}
	b.say("FORBID %s.", list.String())
	return nil
}
