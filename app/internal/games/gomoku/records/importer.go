package records

import (
	"cmp"
	"errors"
	"path"
	"strings"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/screen/encodings"
	"sanqi/rules/charset"
	"sanqi/rules/diag"
	"sanqi/rules/gomoku/record"
)

// largeFile is the size from which a file is read with its progress shown.
const largeFile = 256 << 10

// maxLink is the length of the longest address that browsers keep.
const maxLink = 2 << 20

// lastFile outlasts the dialog and its screen, since wrong characters show only once a record is open.
var lastFile encodings.File

// An importer is the controller of Import: all that its dialog knows, without the drawing.
type importer struct {
	opened     page.Opener
	readSlowly func(*reading) // reads a large file, and later calls finish

	showing bool
	data    []byte   // what was last read
	name    string   // of its file, or ""
	reading *reading // nil unless that is under way
	options record.Options
	games   []record.Record
	listed  int
	problem error
}

// A reading is that of one file or text.
type reading struct {
	data    []byte
	options record.Options
	from    source
	percent int
}

func newImporter(opened page.Opener, readSlowly func(*reading)) importer {
	return importer{opened: opened, readSlowly: readSlowly, options: record.Options{Insists: true}} // a choice here is for one file
}

// readFile takes a file's data in the encoding that the user has chosen, or "", or else the reason why there is none.
func (c *importer) readFile(file platform.File, encoding string, data []byte, err error) {
	c.close()
	lastFile, c.options.Encoding = encodings.File{}, encoding
	c.problem, c.showing = err, true
	if err == nil {
		lastFile = encodings.File{File: file, Sample: string(record.Sample(data))}
		c.read(data, file.Name(), fromFile)
	}
}

// readText takes what was typed or pasted for UTF-8, whichever encoding it names.
func (c *importer) readText(text string, from source) {
	lastFile, c.options.Encoding = encodings.File{}, charset.UTF8
	c.read([]byte(text), "", from)
}

// read follows a link to the app, and takes anything else for a record.
func (c *importer) read(data []byte, name string, from source) {
	if len(data) <= maxLink {
		if route, ok := nav.OwnLink(strings.TrimPrefix(string(data), "\ufeff")); ok {
			c.close()
			nav.Go(route)
			return
		}
	}
	c.data, c.name, c.showing, c.listed = data, name, true, pageSize
	c.parse(from)
}

// reread follows a change of the options.
func (c *importer) reread() {
	if c.data != nil {
		c.parse(fromOptions)
	}
}

func (c *importer) parse(from source) {
	r := &reading{data: c.data, options: c.options, from: from}
	c.games, c.problem, c.reading = nil, nil, r
	if len(r.data) >= largeFile {
		c.readSlowly(r)
		return
	}
	games, err := record.Read(r.data, r.options)
	c.finish(r, games, err)
}

// finish takes what a reading has found, unless the dialog has been closed or given another since. It
// opens a lone, sound game that is surely meant as one. Anything else needs the user's eye.
func (c *importer) finish(r *reading, games []record.Record, err error) {
	if c.reading != r {
		return
	}
	c.games, c.problem, c.reading = games, err, nil
	if r.from != fromOptions && len(games) == 1 && isSound(games[0]) && isMeant(games[0], r.data, r.from) {
		c.open(games[0])
	}
}

func (c *importer) open(r record.Record) {
	if r.Tree.Book() != nil { // which has no title of its own
		r.Title = cmp.Or(r.Title, strings.TrimSuffix(c.name, path.Ext(c.name)))
	}
	g, err := toStudy(r)
	c.problem = err
	if err == nil {
		c.close()
		c.opened(g, cmp.Or(r.Warnings...))
	}
}

func (c *importer) close() {
	c.showing, c.data, c.games, c.problem, c.reading = false, nil, nil, nil, nil
}

// outcome returns the last file, for a choice of its encoding, and what was wrong with the reading. That
// may be the fault of the first game whose text is not valid in its encoding.
func (c *importer) outcome() (encodings.File, error) {
	problem := c.problem
	for _, r := range c.games {
		problem = cmp.Or(problem, r.Unreadable)
	}
	file := lastFile.After(problem, errors.Is(problem, diag.New("record.foreign")))
	file.Failed = file.Failed || errors.Is(problem, diag.New("record.encoding"))
	return file, problem
}
