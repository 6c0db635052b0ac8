package main

import (
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// checkEnded checks that the processes whose ids are the names in a folder are gone.
func checkEnded(t *testing.T, folder string) {
	children, _ := os.ReadDir(folder)
	if len(children) == 0 {
		t.Error("no child was started")
	}
	for _, child := range children {
		if id, _ := strconv.Atoi(child.Name()); syscall.Kill(id, syscall.SIGKILL) == nil {
			t.Errorf("process %d was left running", id)
		}
	}
}

func TestNoChildIsLeftRunning(t *testing.T) {
	workIn(t)
	for manner, want := range map[string]string{"child": "Accepted", "child-and-hang": "Time limit"} {
		for _, extra := range [][]string{nil, {"detached"}} {
			ids := t.TempDir()
			if stdout, stderr, _ := try("junqi", manner, append([]string{ids}, extra...)...); !strings.HasPrefix(stdout, want) {
				t.Errorf("%s %s: stderr %q, stdout:\n%s", manner, extra, stderr, stdout)
			}
			checkEnded(t, ids)
		}
	}
}

func TestASignalIsNamed(t *testing.T) {
	workIn(t)
	if stdout, _, _ := sanqi("", "test", "junqi", "-time", "1m", "--", "sh", "-c", "kill -SEGV $$"); !strings.HasPrefix(stdout, "Run-time error (signal SIGSEGV)") {
		t.Errorf("got:\n%s", stdout)
	}
}

func TestAnInterruptLeavesNothingBehind(t *testing.T) {
	workIn(t)
	t.Setenv("LC_ALL", "C")
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		ids, output := t.TempDir(), new(strings.Builder)
		cmd := exec.Command(self, asSanqi, "test", "junqi", "-time", "1m", "--", testProgram, "junqi", "child-and-hang", ids, "detached")
		cmd.Stdout, cmd.Stderr = output, output
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		for range 6000 {
			if started, _ := os.ReadDir(ids); len(started) > 0 {
				break
			}
			time.Sleep(10 * time.Millisecond)
		}
		if err := cmd.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		err := cmd.Wait()
		if cmd.ProcessState.ExitCode() != exitBadInput || output.String() != "sanqi: Stopped before the tests were finished.\n" {
			t.Errorf("%v: %v, %q", signal, err, output)
		}
		checkEnded(t, ids)
	}
}
