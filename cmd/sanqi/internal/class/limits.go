package class

import (
	"sanqi/cmd/sanqi/internal/build"
	"sanqi/rules/diag"
)

const (
	maxSource   = build.MaxSource // bytes in a source or a header
	maxText     = 64 << 10        // bytes in a .txt that is looked into
	maxInnerZip = 256 << 20       // bytes in a zip within a zip, which is held in memory
	maxZipDepth = 4               // zips within each other
	maxPath     = 1024            // bytes in the path of a zip's entry
)

// An amount is how much is read.
type amount struct {
	files int64 // and folders
	text  int64 // bytes of sources, headers and small texts
	zips  int64 // bytes of zips within zips
}

var (
	mostInAll      = amount{files: 200_000, text: 512 << 20, zips: 8 << 30}
	mostInInnerZip = amount{files: 20_000, text: 64 << 20, zips: 1 << 30}
)

// An allowance limits what is read. Each zip within a zip has its own too, so
// that one student cannot use up the class's.
type allowance struct {
	most, used amount
	outer      *allowance
}

// take uses up an amount, or nothing if that would pass a limit.
func (a *allowance) take(more amount) *diag.Diagnostic {
	used := amount{a.used.files + more.files, a.used.text + more.text, a.used.zips + more.zips}
	switch {
	case used.files > a.most.files:
		return diag.New("class.limit.files", a.most.files)
	case used.text > a.most.text:
		return diag.New("class.limit.text", a.most.text>>20)
	case used.zips > a.most.zips:
		return diag.New("class.limit.zips", a.most.zips>>20)
	}
	if a.outer != nil {
		if problem := a.outer.take(more); problem != nil {
			return problem
		}
	}
	a.used = used
	return nil
}
