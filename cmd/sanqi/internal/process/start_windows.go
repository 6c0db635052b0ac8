package process

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

const (
	// mostProcesses is the most that a family may have at once.
	mostProcesses = 256
	// untouchedMemory is how much a family may ask for beyond its limit. Windows sets
	// aside all that is asked for, so even memory that is never used can run out.
	untouchedMemory = 2 << 30
)

// The calls that x/sys lacks, or to which it passes a pointer as a number.
var (
	kernel32             = windows.NewLazySystemDLL("kernel32.dll")
	getProcessMemoryInfo = kernel32.NewProc("K32GetProcessMemoryInfo")
	queryJob             = kernel32.NewProc("QueryInformationJobObject")
	setJob               = kernel32.NewProc("SetInformationJobObject")
	resumeProcess        = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")
)

// A family is a running program and its descendants.
type family struct {
	job, program windows.Handle
}

// start starts a program in a job object, and in a process group where Ctrl-C does not reach it.
func start(cmd *exec.Cmd, memory int64) (*family, error) {
	// The program inherits this, and so does not wait behind a dialog when it crashes.
	windows.SetErrorMode(windows.SEM_FAILCRITICALERRORS | windows.SEM_NOGPFAULTERRORBOX)
	job, err := newJob(memory)
	if err != nil {
		return nil, err
	}
	// It is suspended until it is in the job, or else its first child could be born outside.
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP | windows.CREATE_SUSPENDED}
	if err := cmd.Start(); err != nil {
		return nil, errors.Join(err, windows.CloseHandle(job))
	}
	f := &family{job: job}
	if err := f.admit(cmd.Process.Pid); err != nil {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		f.close()
		return nil, err
	}
	return f, nil
}

// newJob returns a job object whose processes end with this one, even if its window is closed.
func newJob(memory int64) (windows.Handle, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
		windows.JOB_OBJECT_LIMIT_ACTIVE_PROCESS | windows.JOB_OBJECT_LIMIT_JOB_MEMORY
	limits.BasicLimitInformation.ActiveProcessLimit = mostProcesses
	limits.JobMemoryLimit = uintptr(memory + untouchedMemory)
	ok, _, err := setJob.Call(uintptr(job), windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), unsafe.Sizeof(limits))
	if ok == 0 {
		return 0, errors.Join(err, windows.CloseHandle(job))
	}
	return job, nil
}

// admit puts a suspended program in the job, and lets it run.
func (f *family) admit(id int) (err error) {
	const access = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_SUSPEND_RESUME | windows.PROCESS_QUERY_LIMITED_INFORMATION
	f.program, err = windows.OpenProcess(access, false, uint32(id))
	if err != nil {
		return err
	}
	if err := windows.AssignProcessToJobObject(f.job, f.program); err != nil {
		return err
	}
	if status, _, _ := resumeProcess.Call(uintptr(f.program)); status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}

// end ends the family, and returns the program's peak of resident memory, or 0 if
// that is not known. Exited must close once the program has been waited for.
func (f *family) end(exited <-chan struct{}) (peak int64) {
	defer f.close()
	_ = windows.TerminateJobObject(f.job, 1)
	<-exited
	// A child takes a moment to go, and until then its folder cannot be removed.
	for wait := time.Millisecond; wait < time.Second && len(f.members()) > 0; wait *= 2 {
		time.Sleep(wait)
	}
	return peakOf(f.program)
}

func (f *family) close() {
	_ = windows.CloseHandle(f.program)
	_ = windows.CloseHandle(f.job)
}

// status writes the code of an exception, such as 0xC0000005, as Windows does.
func status(state *os.ProcessState) (text string, signal bool) {
	if code := uint32(state.ExitCode()); code > 0xFFFF {
		return fmt.Sprintf("0x%X", code), false
	}
	return strconv.Itoa(state.ExitCode()), false
}
