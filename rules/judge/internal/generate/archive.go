package generate

import (
	"archive/zip"
	"bytes"
	"io"
	"strconv"
	"time"

	"sanqi/rules/diag"
)

// MaxFiles is the most tests in an archive.
const MaxFiles = 1000

// A FileMaker returns the input file with index i. It is asked for each in turn.
type FileMaker func(i int) string

// Archive returns a zip archive of n inputs and of what solve makes of them,
// named 1.in, 1.out and so on. It fails if n is not from 1 to MaxFiles, and
// returns nil if report, which may be nil, abandons the work.
func (p *Plan) Archive(n int, seed int64, solve func(input string) string, report func(done float64) bool) ([]byte, error) {
	if n < 1 || n > MaxFiles {
		return nil, diag.New("archive.file-count", MaxFiles)
	}
	var data bytes.Buffer
	archive, file := zip.NewWriter(&data), p.NewFileMaker(newRandom(seed), n)
	for i := range n {
		if report != nil && !report(float64(i)/float64(n)) {
			return nil, nil
		}
		name, input := strconv.Itoa(i+1), file(i)
		if err := addFile(archive, name+".in", input); err != nil {
			return nil, err
		}
		if err := addFile(archive, name+".out", solve(input)); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return data.Bytes(), err
}

func addFile(archive *zip.Writer, name, text string) error {
	// A fixed date makes the bytes depend on the tests alone.
	header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)}
	header.SetMode(0o644)
	w, err := archive.CreateHeader(header)
	if err == nil {
		_, err = io.WriteString(w, text)
	}
	return err
}
