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
	"sanqi/app/internal/slow"
	"sanqi/rules/charset"
	"sanqi/rules/diag"
	"sanqi/rules/gomoku/record"
	"sanqi/rules/progress"
)

// maxLink is the length of the longest address that browsers keep.
const maxLink = 2 << 20

// lastFile outlasts the dialog and its screen, since wrong characters show only once a record is open.
var lastFile encodings.File

// An importer is the controller of Import: all that its dialog knows, without the drawing.
type importer struct {
	opened page.Opener

	showing bool
	data    []byte // what was last read
	name    string // of its file, or ""
	options record.Options
	games   []record.Record
	listed  int
	problem error
}

func newImporter(opened page.Opener) importer {
	return importer{opened: opened, options: record.Options{Insists: true}} // a choice here is for one file
}

// readFile takes a file's data in the encoding that the user has chosen, or "", or else the reason why there is none.
func (c *importer) readFile(file platform.File, encoding string, data []byte, err error) {
	c.close()
	lastFile, c.options.Encoding = encodings.File{}, encoding
	c.problem, c.showing = slow.Fault(err), true
	if err == nil {
		lastFile = encodings.File{File: file}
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

// parse opens a lone, sound game that is surely meant as one. Anything else needs the user's eye.
func (c *importer) parse(from source) {
	var games []record.Record
	c.games = nil // whose memory the next can use
	err := slow.Do("records.reading", func(report progress.Func) (err error) {
		if from == fromFile {
			lastFile.Sample = string(record.Sample(c.data, report.Part(0, 10)))
		}
		options := c.options
		options.Progress = report.Part(10, 100)
		games, err = record.Read(c.data, options)
		return err
	})
	if errors.Is(err, slow.ErrStopped) { // nothing was opened whose characters could be wrong
		lastFile = encodings.File{}
	}
	c.games, c.problem = games, slow.Fault(err)
	if from != fromOptions && len(games) == 1 && isSound(games[0]) && isMeant(games[0], c.data, from) {
		c.open(games[0])
	}
}

func (c *importer) open(r record.Record) {
	if r.Tree.Book() != nil { // which has no title of its own
		r.Title = cmp.Or(r.Title, strings.TrimSuffix(c.name, path.Ext(c.name)))
	}
	g, err := toStudy(r)
	c.problem = slow.Fault(err)
	if err == nil {
		c.close()
		c.opened(g, cmp.Or(r.Warnings...))
	}
}

func (c *importer) close() {
	c.showing, c.data, c.games, c.problem = false, nil, nil, nil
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
