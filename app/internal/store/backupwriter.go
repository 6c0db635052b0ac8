package store

import (
	"fmt"
	"io"
	"strings"

	"sanqi/rules/progress"
)

// A backupWriter shares documents out among files that Import can read.
type backupWriter struct {
	begin func() io.Writer
	full  int // the size from which a file takes no more

	file  io.Writer // nil before the first
	size  int
	count int // of its documents
	err   error
}

// makeRoom begins the next file, unless this one is not full yet. What is added until the next call stays together.
func (w *backupWriter) makeRoom() {
	if w.file != nil && w.size < w.full {
		return
	}
	w.endFile()
	w.file, w.size, w.count = w.begin(), 0, 0
	w.write(fmt.Appendf(nil, `{"format":%q,"version":%d,"documents":{`, backupFormat, backupVersion))
}

// add writes a document, a piece at a time since it may be a book.
func (w *backupWriter) add(key, text string, report progress.Func) {
	if w.count > 0 {
		w.write([]byte(","))
	}
	w.count++
	w.write(append(marshal(strings.TrimPrefix(key, docPrefix)), `:"`...))
	for piece := range progress.Pieces(text, report) {
		quoted := marshal(piece)
		w.write(quoted[1 : len(quoted)-1])
	}
	w.write([]byte(`"`))
}

func (w *backupWriter) endFile() {
	if w.file != nil {
		w.write([]byte("}}\n"))
	}
}

func (w *backupWriter) write(data []byte) {
	w.size += len(data)
	if w.err == nil {
		_, w.err = w.file.Write(data)
	}
}
