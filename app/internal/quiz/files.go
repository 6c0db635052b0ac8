package quiz

import (
	"archive/zip"
	"bytes"
	"strconv"
	"time"
)

// FileName returns the name of the input that is waiting. A planned one has the same in the Archive.
func (s *Session) FileName() string {
	if s.Searching {
		return "extra-" + strconv.Itoa(s.Extra()) + ".in"
	}
	return plannedName(s.Passed)
}

// Extra returns the number, from 1, of the waiting input among those that look for a cause.
func (s *Session) Extra() int { return s.Given() - s.Passed }

func plannedName(i int) string { return strconv.Itoa(i+1) + ".in" }

// Archive returns a zip archive of all the planned inputs.
func (s *Session) Archive() []byte {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	inputs, _ := s.planned()
	for i, input := range inputs {
		file, _ := w.CreateHeader(&zip.FileHeader{Name: plannedName(i), Modified: time.Now()}) // a bytes.Buffer does not fail
		_, _ = file.Write([]byte(input))
	}
	_ = w.Close()
	return packed.Bytes()
}
