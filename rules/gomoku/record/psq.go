package record

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// psqSize returns the width and height that a header such as
// "Piskvorky 15x15, 11:11, 0" states, or nil for another line. It is written
// out because package regexp would add 100 KB to the page.
func psqSize(line string) []string {
	line = line[:min(len(line), 64)]
	if !strings.ContainsAny(line, "xX×") {
		return nil
	}
	rest := strings.ToLower(line)
	take := func(in func(rune) bool) string {
		all := rest
		rest = strings.TrimLeftFunc(rest, in)
		return all[:len(all)-len(rest)]
	}
	padding := func(r rune) bool { return unicode.IsSpace(r) || r == '"' || r == '\ufeff' }

	take(padding)
	name, gap := take(unicode.IsLetter), take(unicode.IsSpace)
	width := take(isDigit)
	times := strings.TrimSpace(take(func(r rune) bool { return r == ' ' || r == 'x' || r == '×' }))
	height := take(isDigit)
	take(padding)
	known := strings.HasPrefix(name, "pi") && strings.Contains(name, "kvork") || // the s may bear an accent
		strings.HasPrefix(name, "renju") || strings.HasPrefix(name, "gomoku")
	ends := rest == "" || strings.IndexAny(rest, ",;，") == 0 || take(isDigit) != "" && strings.HasPrefix(rest, ":")
	if !known || gap == "" || width == "" || times != "x" && times != "×" || height == "" || !ends {
		return nil
	}
	return []string{width, height}
}

// findPSQ returns the offset of the first header among the first few lines, or -1.
func findPSQ(text string) int {
	at := 0
	for line := range strings.Lines(text[:min(len(text), 1024)]) {
		if psqSize(line) != nil {
			return at
		}
		at += len(line)
	}
	return -1
}

// A psqGame is a game being scanned: moves, then a trailer of other lines.
type psqGame struct {
	*scannedGame
	trailerAt    int // the offset of the trailer, or 0 before it
	trailerPlace place
	fields       int // of the first move, up to 3
	names        int // seen so far
	faulty       bool
}

// scanPSQ reads games from the header at the given offset on.
func (f *file) scanPSQ(at int) {
	var g psqGame
	for line := range strings.Lines(f.text[at:]) {
		if size := psqSize(line); size != nil {
			g = psqGame{scannedGame: f.addGame()}
			g.setSize(size[0], size[1], f.locate(at))
		} else if text := strings.TrimFunc(line, isPSQFiller); text != "" && g.scannedGame != nil && !g.faulty {
			switch {
			case g.endsInMove(line):
				f.fault(g.scannedGame, "psq.cut-short", at)
				g.faulty = true
			case findSGF(text) == 0:
				g.info.warn(f.locate(at).mark(diag.New("record.other-format")))
				g.faulty = true
			default:
				g.scanLine(f, text, at)
			}
		}
		at += len(line)
		if f.refusal != nil {
			return
		}
	}
}

func isPSQFiller(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(",;\"\x1a", narrow(r))
}

// psqNumbers returns the first three fields of a line, or as many as it has,
// if they are all numbers.
func psqNumbers(line string) (numbers []int) {
	for field := range strings.FieldsFuncSeq(line, isPSQFiller) {
		n, err := strconv.Atoi(field)
		if len(numbers) == 2 { // the time is not used, so any spelling of it will do
			return append(numbers, n)
		}
		if err != nil {
			return nil
		}
		numbers = append(numbers, n)
	}
	return numbers
}

// isDamagedMove reports whether a line that is no move starts like one, or ends like one.
func isDamagedMove(line string) bool {
	_, rest, _ := strings.Cut(line, ",")
	return strings.Count(line, ",") == 2 && (isDigit(rune(line[0])) || strings.Trim(rest, "0123456789,") == "")
}

// endsInMove reports whether a line, with its line break if it has one, is only the start
// of a move. A number by itself may also be the code of a trailer that has no names.
func (g *psqGame) endsInMove(line string) bool {
	numbers := psqNumbers(line)
	if g.trailerAt != 0 || len(numbers) == 0 || numbers[0] < 1 || len(numbers) >= cmp.Or(g.fields, 3) {
		return false
	}
	if !strings.HasSuffix(line, "\n") {
		return true
	}
	const highestCode = 2
	return len(numbers) == 1 && (numbers[0] > highestCode || strings.Count(line, ",") == 1)
}

func (g *psqGame) scanLine(f *file, line string, at int) {
	switch numbers := psqNumbers(line); {
	case len(numbers) < 2 && !isDamagedMove(line):
		if g.trailerAt == 0 {
			g.trailerAt, g.trailerPlace = at, f.locate(at)
		}
		if numbers == nil {
			g.scanTrailer(line, f.locate(at))
		}
	case g.trailerAt != 0 && len(numbers) < max(g.fields, 2): // some code of the trailer
	case g.trailerAt != 0: // what began the trailer was a damaged move
		g.stopped = g.trailerPlace.mark(diag.New("record.not-a-move", quote(f.text[g.trailerAt:])))
		g.faulty, g.info.Black, g.info.White = true, "", ""
	case len(numbers) < max(g.fields, 2):
		f.fault(g.scannedGame, "record.not-a-move", at)
		g.faulty = true
	default:
		g.fields = cmp.Or(g.fields, len(numbers))
		x, y := numbers[0], numbers[1]
		s := step{stone: gomoku.StoneOf(game.Side(len(g.steps) % 2)), text: strconv.Itoa(x) + "," + strconv.Itoa(y)}
		s.x, s.y = int16(min(max(x, 0), offBoard)-1), int16(min(max(y, 0), offBoard)-1)
		if x == -1 && y == -1 {
			s.kind = stepPass
		}
		f.add(&g.steps, s, at)
	}
}

// scanTrailer reads a player's name, or a line such as "1,Freestyle15_1".
func (g *psqGame) scanTrailer(line string, at place) {
	if code, league, ok := strings.Cut(line, ","); ok && len(psqNumbers(code)) == 1 {
		if strings.ContainsFunc(league, unicode.IsLetter) {
			g.setRule(statedRule{league, at})
		}
		return
	}
	if players := [...]*string{&g.info.Black, &g.info.White}; g.names < len(players) && line != nameless {
		*players[g.names] = strings.Clone(playerName(line))
	}
	g.names++
}

// nameless is the line of a player who has no name, as earlier releases wrote it.
const nameless = "?"

// person begins the line of a player who is not a program. Piskvork takes any other
// line there for the file of an engine, and reads no more of this one.
const person = "homo-"

// playerName returns what follows "homo-1", or else the whole line.
func playerName(line string) string {
	if rest, ok := strings.CutPrefix(line, person); ok {
		return strings.TrimSpace(strings.TrimLeftFunc(rest, isDigit))
	}
	return line
}

// ruleTitle returns the name of a rule as files write it, with a capital.
func ruleTitle(rule gomoku.Rule) string {
	return strings.ToUpper(rule.String()[:1]) + rule.String()[1:]
}
