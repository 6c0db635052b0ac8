//go:build unix && !linux

package process

import (
	"fmt"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"time"
)

// lookEvery is how often a running program's memory and output file are measured. Each look starts ps.
const lookEvery = 100 * time.Millisecond

// sizes returns the resident memory of each process in the family's group.
// Without cgo, macOS tells that only through ps.
func (f *family) sizes() (sizes []int64) {
	table, _ := exec.Command("/bin/ps", "-A", "-o", "pgid=", "-o", "rss=").Output() // without it, the peak is still checked at the end
	for line := range strings.Lines(string(table)) {
		var group int
		var kilobytes int64
		if _, err := fmt.Sscan(line, &group, &kilobytes); err == nil && group == f.leader {
			sizes = append(sizes, kilobytes<<10)
		}
	}
	return sizes
}

// Only on Linux does a program inherit its parent's peak.

func makeRoom(int64)       {}
func inheritedPeak() int64 { return 0 }

// peakOf returns the peak of a program that has exited. Only macOS counts it in bytes.
func peakOf(usage *syscall.Rusage) int64 {
	peak := int64(usage.Maxrss) //nolint:unconvert // it has 32 bits on some systems
	if runtime.GOOS == "darwin" {
		return peak
	}
	return peak << 10
}
