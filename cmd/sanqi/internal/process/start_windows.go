package process

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"syscall"

	"golang.org/x/sys/windows"
)

// start starts a program in a job object, and in a process group where Ctrl-C does
// not reach it. endAll ends it and its descendants; exited must close once it has been waited for.
func start(cmd *exec.Cmd) (endAll func(exited <-chan struct{}), err error) {
	// The program inherits this, and so does not wait behind a dialog when it crashes.
	windows.SetErrorMode(windows.SEM_FAILCRITICALERRORS | windows.SEM_NOGPFAULTERRORBOX)
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP}
	if err := cmd.Start(); err != nil {
		return nil, errors.Join(err, windows.CloseHandle(job))
	}
	// These calls fail for a program that has already exited.
	_ = cmd.Process.WithHandle(func(handle uintptr) { _ = windows.AssignProcessToJobObject(job, windows.Handle(handle)) })
	return func(exited <-chan struct{}) {
		_ = windows.TerminateJobObject(job, 1)
		_ = cmd.Process.Kill()
		<-exited
		_ = windows.CloseHandle(job)
	}, nil
}

// status writes the code of an exception, such as 0xC0000005, as Windows does.
func status(state *os.ProcessState) (text string, signal bool) {
	if code := uint32(state.ExitCode()); code > 0xFFFF {
		return fmt.Sprintf("0x%X", code), false
	}
	return strconv.Itoa(state.ExitCode()), false
}
