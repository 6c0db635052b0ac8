package main

import (
	"context"
	"errors"
	"math"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"sanqi/cmd/sanqi/internal/build"
	"sanqi/cmd/sanqi/internal/class"
	"sanqi/cmd/sanqi/internal/report"
	"sanqi/cmd/sanqi/internal/scratch"
	"sanqi/cmd/sanqi/internal/trial"
	"sanqi/rules/diag"
	"sanqi/rules/judge/suite"
)

// A tester tries programs on one problem.
type tester struct {
	*call
	problem  *suite.Problem
	groups   suite.Groups
	progress *progressLine

	seed   *int64
	time   *time.Duration
	memory *int64  // 0 for the problem's own limit
	site   *string // the page's address, or ""
	saveIn string  // the folder for failing inputs; "" is the current one
}

// An entry is one program, and how it fared.
type entry struct {
	name      string
	shortName string // of a student's file
	student   class.Student
	notes     []error // on what was handed in
	outcome   *trial.Outcome
	err       error // why there is no outcome
}

// newTester defines the flags that say how a program is tested.
func newTester(c *call) *tester {
	t := &tester{call: c, progress: newProgressLine(c.stderr.out)}
	t.seed = c.flags.Int64("[-seed S]", "flag.test.seed", 1)
	t.time = c.flags.Duration("[-time D]", "flag.test.time", time.Second)
	t.memory = c.memoryFlag()
	t.site = c.flags.String("[-site URL]", "flag.test.site", site)
	c.encodingFlag("flag.test.encoding")
	return t
}

// parseFlags returns the other arguments, of which there is at least one. It also readies the compilers.
func (t *tester) parseFlags() ([]string, error) {
	words, err := t.parse(1, math.MaxInt)
	switch {
	case err != nil:
		return nil, err
	case *t.time <= 0:
		return nil, wrongCall{diag.New("test.time")}
	case t.flags.given("site") && *t.site != "" && !isWebAddress(*t.site):
		return nil, wrongCall{diag.New("class.site", *t.site)}
	}
	return words, build.FindCompilers()
}

func (t *tester) setProblem(problem *suite.Problem) {
	t.problem, t.groups = problem, problem.Groups(*t.seed)
}

func runTest(c *call) error {
	t := newTester(c)
	asCSV := c.flags.Bool("[-csv]", "flag.test.csv")
	reportName := c.flags.String("[-report FILE]", "flag.test.report", "")
	var command []string
	if i := slices.Index(c.args, "--"); i >= 0 {
		c.args, command = c.args[:i], c.args[i+1:]
	}
	words, err := t.parseFlags()
	if err != nil {
		return err
	}
	game, err := parseProblem(words[0])
	paths := words[1:]
	switch {
	case err != nil:
		return err
	case (len(paths) == 0) == (len(command) == 0):
		return wrongCall{diag.New("test.arguments")}
	case t.flags.given("report"):
		if err := checkReportName(*reportName); err != nil {
			return err
		}
	}
	t.setProblem(suite.Of(game))
	results, err := t.tryAll(paths, command)
	if err != nil {
		return err
	}
	switch {
	case *asCSV:
		err = t.writeCSV(t.stdout, results.report)
	case len(paths) == 0:
		err = t.printReport(results.entries[0], results.report.Rows[0])
	default:
		err = t.printResults(results)
	}
	if t.flags.given("report") {
		err = errors.Join(err, t.replaceReport(*reportName, results.report))
	}
	return err
}

// results are how some programs fared, and the same in words.
type results struct {
	entries []entry
	report  *report.Report
	isList  bool // the command line named each program
}

// tryAll tests what is at some paths, or else the command.
func (t *tester) tryAll(paths, command []string) (*results, error) {
	if len(paths) > 0 {
		found, err := class.Find(class.Expand(paths), t.encoding)
		if err != nil {
			return nil, err
		}
		return t.tryClass(found)
	}
	var e entry
	err := t.untilSignal(func(ctx context.Context) {
		e = t.try(ctx, command[0], command[0], func(string) (build.Program, error) {
			return build.FromCommand(command, t.problem.Files.In, t.problem.Files.Out)
		})
	})
	if err != nil {
		return nil, err
	}
	return t.conclude([]entry{e}, &class.Class{IsList: true}), nil
}

// untilSignal does some work, which a signal stops with nothing left behind.
func (t *tester) untilSignal(work func(ctx context.Context)) error {
	const hangUp = syscall.Signal(1) // SIGHUP, which not every system's syscall names
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT}
	if !signal.Ignored(hangUp) { // as it is under nohup
		signals = append(signals, hangUp)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	defer stop()
	defer t.progress.show("")
	work(ctx)
	if ctx.Err() != nil {
		return diag.New("test.interrupted")
	}
	return nil
}

// try tests the program that prepare makes in a temporary folder. The label is for the progress line.
func (t *tester) try(ctx context.Context, name, label string, prepare func(dir string) (build.Program, error)) entry {
	e := entry{name: name}
	e.err = t.inTempDir(func(dir string) error {
		program, err := prepare(dir)
		if err != nil {
			return err
		}
		e.outcome, err = t.newTrial(t.problem, program, dir, label).Run(ctx, t.groups)
		if program.Unreadable != nil {
			t.progress.show("")
			t.warnOfFile(name, program.Unreadable)
		}
		return err
	})
	return e
}

func (t *tester) newTrial(problem *suite.Problem, program build.Program, dir, label string) *trial.Trial {
	return &trial.Trial{
		Problem: problem, Program: program, Dir: dir,
		Time: *t.time, Memory: *t.memory, Encoding: t.encoding,
		Progress: func(done, total int) { t.progress.show(t.lang.T("test.progress.running", done, total, label)) },
	}
}

// inTempDir does some work in a new folder, and then removes that.
func (t *tester) inTempDir(work func(dir string) error) error {
	dir, err := makeTempDir()
	if err != nil {
		return err
	}
	err = work(dir)
	if scratch.RemovePatiently(dir) != nil {
		t.progress.show("")
		t.warn(diag.New("running.left-behind", dir))
	}
	return err
}

// makeTempDir returns a new folder by its absolute path, which TMPDIR need not be.
func makeTempDir() (string, error) {
	parent, err := filepath.Abs(os.TempDir())
	if err != nil {
		return "", err
	}
	return os.MkdirTemp(parent, "sanqi-test-")
}
