package process

import (
	"os/exec"
	"testing"

	"golang.org/x/sys/unix"
)

func TestThePeakOfABriefProgramIsKnownWhateverOursHasBeen(t *testing.T) {
	ballast, err := unix.Mmap(-1, 0, 300<<20, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON|unix.MAP_POPULATE)
	if err != nil {
		t.Fatal(err)
	}
	if err := unix.Munmap(ballast); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command("dd", "if=/dev/zero", "of=/dev/null", "bs=150M", "count=1")
	running, err := start(cmd, 64<<20)
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Wait(); err != nil {
		t.Fatal(err)
	}
	exited := make(chan struct{})
	close(exited)
	if peak := running.end(exited) >> 20; peak < 150 || peak > 200 {
		t.Errorf("the peak is %d MB, want about 150", peak)
	}
}
