// Package process runs a program within limits of time, memory and output, and
// ends whatever it leaves running. It is not a sandbox.
package process

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"
)

// MaxOutput is the most bytes that a program may write to standard output or to its output file.
const MaxOutput = 1 << 20

// keptErrors is how many bytes of the end of standard error a Result has.
const keptErrors = 4096

// A Job is one run of a program.
type Job struct {
	Command []string // the program, by its absolute path, and its arguments
	Env     []string // added to this process's own
	Dir     string
	Stdin   *os.File // nil for none
	Time    time.Duration
	Memory  int64 // the most bytes that the program and its children may have resident

	OutputFile string // if not "", a file that is held to MaxOutput too
	Merge      bool   // standard error goes to standard output
}

// An Ending is the way that a run ended.
type Ending uint8

// The ways to end.
const (
	Succeeded Ending = iota // with the exit status 0
	Failed                  // with another status, or by a signal
	TimedOut
	Flooded // it wrote more than MaxOutput
	OutOfMemory
)

// A Result is what came of a Job.
type Result struct {
	Ending Ending
	Status string // of a run that Failed, such as "3" or "SIGSEGV"
	Signal bool   // the Status names a signal
	Stdout []byte // its beginning
	Stderr []byte // its end
	Took   time.Duration
}

// Run runs a job to its end. It fails if the program cannot be started, or if ctx ends first.
func Run(ctx context.Context, job Job) (*Result, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	cmd := exec.Command(job.Command[0], job.Command[1:]...)
	cmd.Dir = job.Dir
	cmd.Env = append(cmd.Environ(), job.Env...)
	if job.Stdin != nil {
		cmd.Stdin = job.Stdin
	}
	var streams pipes
	stdout, stderr := &head{full: make(chan struct{})}, &tail{}
	running, err := streams.start(cmd, stdout, stderr, &job)
	if err != nil {
		streams.finish()
		return nil, err
	}
	began, exited := time.Now(), make(chan struct{})
	go func() {
		_ = cmd.Wait() // ProcessState says the same
		close(exited)
	}()
	result := &Result{Ending: job.watch(ctx, running, exited, stdout.full), Took: time.Since(began)}
	peak := running.end(exited)
	streams.finish()
	result.Stdout, result.Stderr = stdout.data, stderr.data
	switch {
	case len(stdout.data) > MaxOutput || job.fileIsTooLong():
		result.Ending = Flooded
	case peak > job.Memory:
		result.Ending = OutOfMemory
	case result.Ending == Succeeded && !cmd.ProcessState.Success():
		result.Ending = Failed
		result.Status, result.Signal = status(cmd.ProcessState)
	}
	return result, ctx.Err()
}

// watch waits until the program has exited or must be ended.
func (job *Job) watch(ctx context.Context, running *family, exited, flooded <-chan struct{}) Ending {
	deadline, look := time.After(job.Time), time.Tick(lookEvery)
	var memory meter
	for {
		select {
		case <-exited:
			return Succeeded
		case <-ctx.Done():
			return TimedOut
		case <-deadline:
			return TimedOut
		case <-flooded:
			return Flooded
		case <-look:
			if job.fileIsTooLong() {
				return Flooded
			}
			if memory.read(running.sizes()) > job.Memory {
				return OutOfMemory
			}
		}
	}
}

func (job *Job) fileIsTooLong() bool {
	info, err := os.Stat(job.OutputFile)
	return err == nil && info.Size() > MaxOutput
}

// A meter tells the memory of a family from the sizes of its processes.
type meter struct{ lastSum int64 }

// read believes a sum only when it has lasted for two looks. A child that is
// just being started shares its parent's memory, which would count twice.
func (m *meter) read(sizes []int64) int64 {
	var sum, largest int64
	for _, size := range sizes {
		sum += size
		largest = max(largest, size)
	}
	lasting := min(sum, m.lastSum)
	m.lastSum = sum
	return max(largest, lasting)
}

// pipes carries a program's output. Those of os/exec would make the wait for
// the program a wait for every child that has inherited them.
type pipes struct {
	readers, writers []*os.File
	copying          sync.WaitGroup
}

func (p *pipes) start(cmd *exec.Cmd, stdout, stderr io.Writer, job *Job) (_ *family, err error) {
	cmd.Stdout, err = p.open(stdout)
	if err != nil {
		return nil, err
	}
	cmd.Stderr = cmd.Stdout
	if !job.Merge {
		cmd.Stderr, err = p.open(stderr)
		if err != nil {
			return nil, err
		}
	}
	return start(cmd, job.Memory)
}

func (p *pipes) open(to io.Writer) (*os.File, error) {
	r, w, err := os.Pipe()
	if err == nil {
		p.readers, p.writers = append(p.readers, r), append(p.writers, w)
		p.copying.Go(func() { _, _ = io.Copy(to, r) }) // it fails only when the rest is not wanted
	}
	return w, err
}

// finish reads what is left in the pipes, but does not wait long for a writer that could not be ended.
func (p *pipes) finish() {
	closeAll := func(files []*os.File) {
		for _, f := range files {
			_ = f.Close()
		}
	}
	closeAll(p.writers)
	defer time.AfterFunc(time.Second, func() { closeAll(p.readers) }).Stop()
	p.copying.Wait()
	closeAll(p.readers)
}

// A head keeps what is written until that is more than MaxOutput, and then closes full.
type head struct {
	data []byte
	full chan struct{}
}

func (h *head) Write(b []byte) (int, error) {
	h.data = append(h.data, b...)
	if len(h.data) > MaxOutput {
		close(h.full)
		return len(b), errors.New("too much output")
	}
	return len(b), nil
}

// A tail keeps the last keptErrors bytes that are written.
type tail struct{ data []byte }

func (t *tail) Write(b []byte) (int, error) {
	t.data = append(t.data, b...)
	t.data = t.data[:copy(t.data, t.data[max(0, len(t.data)-keptErrors):])]
	return len(b), nil
}
