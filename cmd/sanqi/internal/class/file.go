package class

import (
	"io"
	"iter"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"sanqi/cmd/sanqi/internal/build"
	"sanqi/rules/charset"
	"sanqi/rules/diag"
)

// A file is a file or a folder that was handed in. A zip that could be opened is a folder.
type file struct {
	name     string // for one that the command line names, its whole path
	parent   *file
	children []*file
	isFolder bool
	modified time.Time
	problem  *diag.Diagnostic // why it could not be read

	ending  string // of its language, if it is a source
	data    []byte // of a source, a header or a small text
	hasMain bool

	identity identity // what its name says
}

func newFile(name string, isFolder bool) *file {
	f := &file{name: name, isFolder: isFolder}
	f.identity = identify(f, nil)
	return f
}

func (f *file) add(child *file) *file {
	child.parent = f
	f.children = append(f.children, child)
	return child
}

func (f *file) base() string { return filepath.Base(f.name) }

// path returns where a file is, through any zips.
func (f *file) path() string {
	if f.parent == nil {
		return f.name
	}
	return filepath.Join(f.parent.path(), f.name)
}

// isIn reports whether a file is in a folder, at any depth.
func (f *file) isIn(folder *file) bool {
	return f.parent != nil && (f.parent == folder || f.parent.isIn(folder))
}

// all yields a file and all that is in it.
func (f *file) all() iter.Seq[*file] {
	return func(yield func(*file) bool) { f.walk(yield) }
}

func (f *file) walk(yield func(*file) bool) bool {
	return yield(f) && !slices.ContainsFunc(f.children, func(child *file) bool { return !child.walk(yield) })
}

// holds reports whether a file, or anything in it, passes a test.
func (f *file) holds(test func(*file) bool) bool {
	return !f.walk(func(inner *file) bool { return !test(inner) })
}

func (f *file) isSource() bool  { return f.ending != "" }
func (f *file) isProgram() bool { return f.hasMain }
func (f *file) isHeader() bool  { return headerName.MatchString(f.name) && !f.isFolder }

// mayBeWork reports whether a file is a source, or could not be looked into.
func (f *file) mayBeWork() bool { return f.isSource() || f.problem != nil }

func (f *file) holdsWork() bool { return f.holds((*file).mayBeWork) }

// mayHoldProgram is holdsWork without the sources that are only parts of a program.
func (f *file) mayHoldProgram() bool {
	return f.holds(func(inner *file) bool { return inner.isProgram() || inner.problem != nil })
}

// holdsNamedWork reports whether a file, or anything in it, is work with a name or a number.
func (f *file) holdsNamedWork() bool {
	return f.holds(func(inner *file) bool { return inner.identity.isNamed() && inner.holdsWork() })
}

// text returns a source well enough to search it for ASCII.
func (f *file) text() string { return strings.ReplaceAll(charset.Show(f.data, ""), "\r", "\n") }

var (
	headerName       = regexp.MustCompile(`(?i)\.(h|hh|hpp|hxx|inc|inl|tpp)$`)
	textName         = regexp.MustCompile(`(?i)\.txt$`)
	zipName          = regexp.MustCompile(`(?i)\.zipx?$`)
	otherArchiveName = regexp.MustCompile(`(?i)\.(rar|7z|tar|tgz|gz|bz2|xz|zst)$`)
	documentName     = regexp.MustCompile(`(?i)\.(docx?|pdf|wps|odt|rtf|pptx?|xlsx?|csv|txt|md|html?|png|jpe?g)$`)
	projectName      = regexp.MustCompile(`(?i)\.(slnx?|vcx?proj|ds[pw]|cbp|dev|iml|lpi)$|^(CMakeLists\.txt|pom\.xml|go\.mod)$`)
	// litterName matches what systems and tools make, in which any source is not the student's.
	litterName = regexp.MustCompile(`(?i)^(\.|~\$)|^(__MACOSX|Thumbs\.db|desktop\.ini|CMakeFiles|cmake-build-.*|__pycache__|venv|site-packages|node_modules)$`)
)

// isWanted reports whether a file's contents are read. All others are known by name only.
func isWanted(name string, size int64) bool {
	if build.IsSource(name) || headerName.MatchString(name) {
		return size <= maxSource
	}
	return textName.MatchString(name) && size <= maxText
}

// load takes in a file that is neither a folder nor a zip.
func (f *file) load(size int64, open func() (io.ReadCloser, error)) {
	if build.IsSource(f.name) {
		f.ending = build.Ending(f.name)
	}
	switch {
	case otherArchiveName.MatchString(f.name):
		f.problem = diag.New("class.other-archive")
	case isWanted(f.name, size):
		f.data, f.problem = readAll(size, open)
	case f.isSource():
		f.problem = diag.New("class.large-source", maxSource>>20)
	}
	if !f.isSource() && textName.MatchString(f.name) {
		f.ending = pastedLanguage(f.text())
	}
	f.hasMain = f.isSource() && (f.problem != nil || hasMain(f.ending, f.text()))
}

func readAll(size int64, open func() (io.ReadCloser, error)) ([]byte, *diag.Diagnostic) {
	in, err := open()
	if err != nil {
		return nil, unreadable(err)
	}
	defer in.Close()
	data, err := io.ReadAll(io.LimitReader(in, size+1)) // a zip checks its sum at the end
	if err != nil {
		return nil, unreadable(err)
	}
	return data, nil
}
