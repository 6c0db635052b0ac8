package platform

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// filePart is how many bytes of a file pass between the page and the browser at a time.
const filePart = 1 << 20

// A FileWriter makes a file that may be large. It hands the bytes to the browser as they come.
type FileWriter struct {
	parts   []any // blobs
	waiting []byte
}

// Write implements io.Writer, and never fails.
func (w *FileWriter) Write(data []byte) (int, error) {
	w.waiting = append(w.waiting, data...)
	if len(w.waiting) >= filePart {
		w.handOver()
	}
	return len(data), nil
}

func (w *FileWriter) handOver() {
	blob := app.Window().Get("Blob").New(app.Window().Get("Array").Call("of", arrayOf(w.waiting)))
	w.parts, w.waiting = append(w.parts, blob), w.waiting[:0]
}

// File returns all that has been written.
func (w *FileWriter) File(name, mediaType string) File {
	w.handOver()
	return newFile(name, mediaType, w.parts...)
}
