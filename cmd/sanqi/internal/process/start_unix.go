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

// start starts a program in a session of its own, where Ctrl-C does not reach
// it. endAll ends it and its descendants; exited must close once it has been waited for.
func start(cmd *exec.Cmd) (endAll func(exited <-chan struct{}), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	adoptOrphans()
	sessions.Lock()
	defer sessions.Unlock()
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	id := cmd.Process.Pid
	sessions.running[id] = true
	return func(exited <-chan struct{}) {
		_ = unix.Kill(-id, unix.SIGKILL) // it fails if all have exited
		<-exited
		sessions.Lock()
		defer sessions.Unlock()
		delete(sessions.running, id)
		endOrphans(sessions.running)
	}, nil
}

func status(state *os.ProcessState) (text string, signal bool) {
	if wait := state.Sys().(syscall.WaitStatus); wait.Signaled() {
		return cmp.Or(unix.SignalName(wait.Signal()), strconv.Itoa(int(wait.Signal()))), true
	}
	return strconv.Itoa(state.ExitCode()), false
}
