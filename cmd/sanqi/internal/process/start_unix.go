//go:build unix

package process

import (
	"cmp"
	"os"
	"os/exec"
	"strconv"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

// sessions holds the ids of the programs that are running, each of which leads a session.
var sessions = struct {
	sync.Mutex
	running map[int]bool
}{running: map[int]bool{}}

// A family is a running program and its descendants.
type family struct {
	cmd    *exec.Cmd
	leader int // the id of the program, of its session and of its process group

	inherited int64 // a peak of memory up to this says nothing about the program
}

// start starts a program in a session of its own, where Ctrl-C does not reach it.
func start(cmd *exec.Cmd, memory int64) (*family, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	adoptOrphans()
	sessions.Lock()
	defer sessions.Unlock()
	makeRoom(memory)
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	sessions.running[cmd.Process.Pid] = true
	return &family{cmd: cmd, leader: cmd.Process.Pid, inherited: inheritedPeak()}, nil
}

// end ends the family, and returns the program's peak of resident memory, or 0 if
// that is not known. Exited must close once the program has been waited for.
func (f *family) end(exited <-chan struct{}) (peak int64) {
	_ = unix.Kill(-f.leader, unix.SIGKILL) // it fails if all have exited
	<-exited
	sessions.Lock()
	defer sessions.Unlock()
	delete(sessions.running, f.leader)
	endOrphans(sessions.running)
	peak = peakOf(f.cmd.ProcessState.SysUsage().(*syscall.Rusage))
	if peak <= f.inherited {
		return 0
	}
	return peak
}

func status(state *os.ProcessState) (text string, signal bool) {
	if wait := state.Sys().(syscall.WaitStatus); wait.Signaled() {
		return cmp.Or(unix.SignalName(wait.Signal()), strconv.Itoa(int(wait.Signal()))), true
	}
	return strconv.Itoa(state.ExitCode()), false
}
