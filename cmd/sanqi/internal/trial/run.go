package trial

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"

	"sanqi/cmd/sanqi/internal/process"
	"sanqi/cmd/sanqi/internal/scratch"
	"sanqi/rules/charset"
	"sanqi/rules/judge/suite"
)

// A Verdict is what an online judge says of a run.
type Verdict uint8

// The verdicts.
const (
	Accepted Verdict = iota
	WrongAnswer
	FormatSlip
	TimeLimit
	RunTimeError
	OutputLimit
	MemoryLimit
)

// A Run is a program's attempt at one test.
type Run struct {
	*suite.Attempt
	Verdict Verdict
	Process *process.Result

	readStream bool   // it read from standard input
	usedFile   bool   // it answered in the problem's output file
	otherFile  string // the name of any other file that it wrote
}

// A version says which ways in and out a program is offered.
type version uint8

const (
	eitherVersion version = iota
	streamsOnly           // standard input and output
	filesOnly             // the problem's files
)

// run gives the program an input, in a folder that is made for it and removed afterwards.
func (t *Trial) run(ctx context.Context, test suite.Test, input string) (*Run, error) {
	root, err := os.MkdirTemp(t.Dir, "")
	if err != nil {
		return nil, err
	}
	defer scratch.Remove(root) //nolint:errcheck // what is left goes with t.Dir, and must not cost a verdict
	job, err := t.prepare(root, input)
	if err != nil {
		return nil, err
	}
	defer job.Stdin.Close()
	r := &Run{}
	r.Process, err = process.Run(ctx, job)
	if err != nil {
		return nil, err
	}
	// The program shares this file's position.
	position, _ := job.Stdin.Seek(0, io.SeekCurrent)
	r.readStream = position > 0
	r.otherFile = t.otherFile(job.Dir)
	output := r.Process.Stdout
	r.Process.Stdout = nil
	if info, err := os.Stat(job.OutputFile); t.version != streamsOnly && err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		r.usedFile, output = true, nil
		if info.Size() <= process.MaxOutput {
			output, _ = os.ReadFile(job.OutputFile) // a file that cannot be read is no answer
		}
	}
	r.Verdict = verdictOfEnding[r.Process.Ending]
	if r.Stopped() {
		output = nil
	}
	r.Attempt = t.Problem.Attempt(test, input, charset.Show(output, t.Encoding))
	if r.Verdict == Accepted {
		r.Verdict = verdictOf(r.Attempt, output)
	}
	return r, nil
}

// prepare puts an input where the program may look for it, and returns the job that runs the program there.
func (t *Trial) prepare(root, input string) (process.Job, error) {
	job := process.Job{
		Command: t.Program.Command, Env: t.Program.Env, Dir: filepath.Join(root, "run"),
		Time: t.Time, Memory: t.memory(),
	}
	files, stdin, stream := t.Problem.Files, filepath.Join(root, "stdin"), input
	if t.version == filesOnly {
		stream = ""
	}
	err := errors.Join(os.Mkdir(job.Dir, 0o700), os.WriteFile(stdin, []byte(stream), 0o600))
	if files.Out != "" {
		job.OutputFile = filepath.Join(job.Dir, files.Out)
	}
	if files.In != "" && t.version != streamsOnly {
		err = errors.Join(err, os.WriteFile(filepath.Join(job.Dir, files.In), []byte(input), 0o600))
	}
	if err == nil {
		job.Stdin, err = os.Open(stdin)
	}
	return job, err
}

// memory returns the most bytes that the program may use.
func (t *Trial) memory() int64 { return cmp.Or(t.Memory, t.Problem.Memory) + t.Program.Allowance }

// otherFile returns the name of a file in a run's folder that has something in it, and is not the problem's.
func (t *Trial) otherFile(dir string) string {
	entries, _ := os.ReadDir(dir) // the program may have removed its folder
	for _, entry := range entries {
		info, err := entry.Info()
		isProblems := entry.Name() == t.Problem.Files.In || entry.Name() == t.Problem.Files.Out
		if err == nil && !isProblems && info.Mode().IsRegular() && info.Size() > 0 {
			return entry.Name()
		}
	}
	return ""
}

var verdictOfEnding = map[process.Ending]Verdict{
	process.TimedOut: TimeLimit, process.Flooded: OutputLimit, process.OutOfMemory: MemoryLimit, process.Failed: RunTimeError,
}

// verdictOf judges the output of a program that ended well. An online judge compares its bytes, and not its text.
func verdictOf(a *suite.Attempt, output []byte) Verdict {
	switch {
	case a.IsRight() && a.Output == string(output):
		return Accepted
	case a.IsRight(), a.IsSlip():
		return FormatSlip
	}
	return WrongAnswer
}

// Stopped reports whether the program went past a limit, which makes a run costly and its output void.
func (r *Run) Stopped() bool {
	return r.Verdict == TimeLimit || r.Verdict == OutputLimit || r.Verdict == MemoryLimit
}

// Deciding returns the index of the case to show. A program that failed to finish may have lost its output.
func (r *Run) Deciding() int {
	if !r.answered() {
		return len(r.Test) - 1
	}
	return r.Attempt.Deciding()
}

// answered reports whether the program ended well, so that the verdict is about its output.
func (r *Run) answered() bool { return r.Process.Ending == process.Succeeded }
