// Package record reads and writes Gomoku games as pos, SGF, psq and RenLib's .lib.
// It also reads Yixin-Board's .sav and PlayOK's text.
package record

import (
	"cmp"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/progress"
)

// A Format is a way to write a game.
type Format uint8

// The formats. SGF holds everything. Lib holds variations, comments, and the labels
// and marks of moves, on 15×15. The others hold the main line.
const (
	Pos Format = iota
	SGF
	PSQ
	Lib

	// These are only read.
	Sav
	PlayOK
)

var formatNames = []string{"pos", "sgf", "psq", "lib", "sav", "txt"}

// ParseFormat reads the name of a format that can be written, as String gives it.
func ParseFormat(name string) (Format, bool) {
	i := slices.Index(formatNames[:Sav], name)
	return Format(max(i, 0)), i >= 0
}

// String returns the usual file extension, such as "sgf".
func (f Format) String() string { return formatNames[f] }

// A Record is one game. Convert needs only its Tree.
type Record struct {
	// Tree holds the moves. Its states are gomoku.States, so its root gives
	// the size, the rule and the set-up stones. Read leaves the cursor on the
	// last move of the main line. Its nodes keep, escaped as in the file, the
	// properties of SGF that have no other place; Convert gives them back.
	//
	// The tree of a .lib, or of a file too large to replay, has a game.Book.
	Tree *game.Tree

	Black, White       string // the players
	Title, Event, Date string

	// Result is that of the main line if it is played out or declared, and
	// otherwise what the file states. A Renju game that ends on a forbidden
	// move has the reason "result.foul" and that move as its only point.
	Result game.Result

	// Err is the first fault that made Read leave out part of the game, such
	// as an illegal move. Tree holds what came before it, and the variations
	// that it does not touch.
	Err error
	// Unreadable is a charset.ErrInvalid if some of the game's text has been lost to U+FFFD.
	Unreadable error
	// Warnings tell of what was read but is in doubt, such as a pass that had to
	// be put in, or a line that ends on a forbidden move. Each is the first of its kind.
	Warnings []error

	ruleIsAssumed bool // the file names none
}

// Options supply what a file leaves unsaid.
type Options struct {
	// Size is the size of the board. Zero means 15, or else the first of 19
	// and 20 that holds every stone.
	Size int
	// Rule is the rule of play. Nil means Renju for a .lib, and otherwise Freestyle.
	// Freestyle gives way to Standard for a game that goes on past an overline.
	Rule *gomoku.Rule
	// Encoding is the one that the user has chosen; "" means that of a game's CA, or else UTF-8. It
	// gives way to a byte order mark and, unless the user Insists, to a game that names UTF-8 and is so.
	Encoding string
	Insists  bool
	// Progress hears how much of the file has been read.
	Progress progress.Func
}

// ruleOr returns the Rule, or the usual one if there is none.
func (o Options) ruleOr(usual gomoku.Rule) gomoku.Rule {
	if o.Rule == nil {
		return usual
	}
	return *o.Rule
}

// Read returns the games in a file, at least one, whichever format
// it has. It fails only for a file that is past a limit or of which
// nothing can be used; other faults go to the Err of their game. Every error
// is a *diag.Diagnostic.
func Read(data []byte, options Options) ([]Record, error) {
	if err := CheckSize(data, len(data)); err != nil {
		return nil, err
	}
	if options.Size != 0 && !validSize(options.Size) {
		return nil, badSize(fmt.Sprintf("%d×%[1]d", options.Size))
	}
	if isLib(data) {
		return readLib(data, options)
	}
	isLarge := len(data) > maxBytes
	decoded, err := decode(data, options, options.Progress.Part(0, 15))
	if err != nil {
		return nil, err
	}
	f := &file{options: options, isLarge: isLarge}
	f.scan(decoded)
	if f.refusal == nil && f.book != nil {
		if size := f.games[0].boardSize(options); size != f.book.board.Size() { // which showed only late in the file
			f = &file{options: options, isLarge: isLarge, bookSize: size}
			f.scan(decoded)
		}
	}
	if f.refusal != nil {
		return nil, f.refusal
	}
	decoded.tell(f.games, options.Progress.Part(70, 75))
	records, err := f.build(options.Progress.Part(75, 100))
	if err != nil {
		return nil, cmp.Or(decoded.firstFault(options.Progress), err) // which may have caused the other
	}
	return records, nil
}

func (f *file) build(report progress.Func) ([]Record, error) {
	if len(f.games) == 0 {
		return nil, diag.New("record.empty")
	}
	if f.book != nil {
		book, err := f.book.build(f.options, report)
		if err != nil {
			return nil, err
		}
		return []Record{book}, nil
	}
	records := make([]Record, len(f.games))
	done, all := 0, 0
	for _, d := range f.games {
		all += len(d.steps)
	}
	for i, d := range f.games {
		records[i] = d.build(f.options, func(steps, _ int) { report.Report(done+steps, all) })
		done += len(d.steps)
	}
	if only := records[0]; len(records) == 1 && only.Err != nil && only.isBlank() {
		return nil, only.Err
	}
	return records, nil
}

// scan reads text in the format that it looks like.
func (f *file) scan(decoded decoding) {
	f.text, f.place = decoded.text, firstPlace
	f.meter = progress.Meter{Func: f.options.Progress.Part(15, 70), Of: len(f.text)}
	switch FormatOf(f.text) {
	case PSQ:
		f.scanPSQ(findPSQ(f.text))
	case SGF:
		f.isSGF = true
		from := 0
		for _, stop := range decoded.stops() {
			f.text = decoded.text[:stop]
			f.scanSGF(from)
			from = stop
		}
	case Sav:
		f.scanSav()
	case PlayOK:
		f.scanPlayOK()
	default:
		f.scanPos()
	}
	if f.refusal == nil && f.isBook() && len(f.games) > 0 {
		f.moveStepsToBook()
	}
}

// FormatOf returns the format that a text looks like, which is Pos if it is no other.
func FormatOf(text string) Format {
	switch sgfAt, psqAt := findSGF(text), findPSQ(text); {
	case strings.HasPrefix(text, libMagic):
		return Lib
	case psqAt >= 0 && (sgfAt < 0 || psqAt < sgfAt):
		return PSQ
	case isPlayOK(text):
		return PlayOK
	case sgfAt >= 0:
		return SGF
	case isSav(text):
		return Sav
	}
	return Pos
}

// Convert returns r as a file, which for Lib is not text. Files of SGF or of psq may
// be joined into one of several games. The losses say what the format
// changes or leaves out. It fails where Unreadable text would
// matter, and for a Lib that is not 15×15 or that encode refuses. Only Lib is encoded; nil means UTF-8.
func Convert(r Record, f Format, encode Encoder) (file string, losses []error, err error) {
	var text strings.Builder
	losses, err = Write(&text, r, f, encode, nil)
	return text.String(), losses, err
}

// Write is Convert for a file that may be large. It writes nothing if it fails, unless out does.
func Write(out io.Writer, r Record, f Format, encode Encoder, report progress.Func) (losses []error, err error) {
	holdsText := f == SGF || f == Lib || f == PSQ && r.Black+r.White != ""
	if r.Unreadable != nil && (holdsText || r.Err != nil) {
		return nil, r.Unreadable
	}
	switch f {
	case SGF:
		return nil, r.writeSGF(out, report)
	case PSQ:
		var file string
		file, losses = r.psq()
		_, err = io.WriteString(out, file)
	case Lib:
		losses, err = r.writeLib(out, encode, report)
	default:
		losses = r.plainLosses()
		_, err = io.WriteString(out, strings.Join(r.plainMoves(), "")+"\n")
	}
	if err != nil {
		return nil, err
	}
	return append(losses, r.partsLeftOut(f)...), nil
}

// losses holds what a format could not hold, each kind once.
type losses []error

func (l *losses) lose(code string, args ...any) {
	if loss := diag.New(code, args...); !slices.ContainsFunc(*l, loss.Is) {
		*l = append(*l, loss)
	}
}

// warn adds a warning, unless there is one of its kind.
func (r *Record) warn(warning *diag.Diagnostic) {
	if !slices.ContainsFunc(r.Warnings, warning.Is) {
		r.Warnings = append(slices.Clip(r.Warnings), warning) // a scanned game may be replayed twice
	}
}

func (r *Record) start() gomoku.State { return r.Tree.Root().State().(gomoku.State) }

// nodes yields every node, but in a book, which may have millions, only the main line.
func (r *Record) nodes() iter.Seq[*game.Node] {
	if r.Tree.Book() != nil {
		return slices.Values(r.Tree.MainLine())
	}
	return r.Tree.Root().All()
}

func (r *Record) isBlank() bool {
	b := r.start().Board()
	return len(r.Tree.Root().Children()) == 0 && b == gomoku.NewBoard(b.Size())
}

// foul returns the forbidden move that ends the main line, if there is one.
func (r *Record) foul() (game.Point, bool) {
	if r.Result.Reason != "result.foul" || len(r.Result.Points) != 1 {
		return game.Point{}, false
	}
	end, p := r.Tree.MainEnd(), r.Result.Points[0]
	board := boardAt(end)
	return p, board.Contains(p) && board.At(p) == gomoku.Empty && end.State().Turn() == game.First && !end.Result().Over
}
