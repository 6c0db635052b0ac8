package record

import (
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/progress"
)

// readLib returns the one game of a .lib, whose tree is a game.Book. It goes
// through the file once to check it, before it takes much memory.
func readLib(data []byte, options Options) ([]Record, error) {
	texts := &libTexts{encoding: options.Encoding}
	s := scanLibTexts(data, options.Progress.Part(0, 20), texts.decode)
	switch {
	case s.refusal != nil:
		return nil, s.refusal
	case s.count == 0 && s.fault != nil:
		return nil, s.fault
	}
	var notes positionNotes
	if s.labels > 0 {
		notes = findPositionNotes(s, texts, options.Progress.Part(20, 25))
	}
	book, err := libBook(s, texts, notes, options.Progress.Part(25, 100))
	if err != nil {
		return nil, err
	}
	start := gomoku.NewGame(libSize, options.ruleOr(gomoku.Renju), gomoku.FreeOpening)
	r := Record{Tree: book.Tree(start), Err: asError(s.fault), Unreadable: texts.unreadable, ruleIsAssumed: true}
	for _, warning := range [...]*diag.Diagnostic{s.unfinished, s.warning} {
		if warning != nil {
			r.warn(warning)
		}
	}
	r.Tree.Goto(r.Tree.MainEnd())
	r.Result = r.Tree.Current().Result()
	return []Record{r}, nil
}

// libBook writes the moves of a file that has been checked, each with all that is said of it.
func libBook(scanned *libScanner, texts *libTexts, notes positionNotes, report progress.Func) (*game.Book, error) {
	var w game.BookWriter
	if err := w.Expect(scanned.count-scanned.labels, scanned.ends, scanned.notes, texts.size+scanned.markBytes); err != nil {
		return nil, err
	}
	var said, note game.Node // reused, since a book may have millions of labels
	var place textPlace
	moves, number := libMoves(), 0
	scanLib(scanned.data, report.Part(0, 55), func(n *libNode) {
		if n.isLabel() {
			texts.skip(&place, n.flags) // which the notes hold
			return
		}
		if n.ply > 0 {
			number++
			w.Add(n.ply, moves[n.point])
		}
		first := notes.firstOf(number)
		if n.flags&^(libSibling|libLeaf) == 0 && first == 0 {
			return
		}
		texts.describe(&said, n.point, n.flags, &place)
		for i := first; i != 0; i = notes.all[i].next {
			found := &notes.all[i]
			texts.describe(&note, found.point, found.flags, &found.texts)
			addNotes(&said, &note)
		}
		w.Describe(&said)
	})
	return w.Book(report.Part(55, 100))
}

func asError(d *diag.Diagnostic) error {
	if d == nil {
		return nil
	}
	return d
}
