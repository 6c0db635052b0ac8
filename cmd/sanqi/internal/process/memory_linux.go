package process

import (
	"fmt"
	"os"
	"runtime/debug"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// lookEvery is how often a running program's memory and output file are measured.
const lookEvery = 25 * time.Millisecond

// sizes returns the peak of resident memory of each of the family's living processes.
// A process that has left both its session and its parent is in no family, and is ended.
func (f *family) sizes() (sizes []int64) {
	sessions.Lock()
	endOrphans(sessions.running)
	sessions.Unlock()
	known := map[int]bool{f.leader: true, 0: false}
	for _, id := range processes() {
		if inFamily(id, known) {
			sizes = append(sizes, peakSoFar(id))
		}
	}
	return sizes
}

// processes returns the id of every process.
func processes() (ids []int) {
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		if id, err := strconv.Atoi(entry.Name()); err == nil {
			ids = append(ids, id)
		}
	}
	return ids
}

// inFamily reports whether a process is in one of a family's sessions, or in one
// that was begun from such a session. It adds what it learns to known.
func inFamily(id int, known map[int]bool) bool {
	session, err := unix.Getsid(id)
	if err != nil {
		return false
	}
	if _, ok := known[session]; !ok {
		known[session] = false
		parent := int(statusNumber(session, "PPid"))
		known[session] = parent != 0 && inFamily(parent, known)
	}
	return known[session]
}

// makeRoom keeps this process's own peak from hiding that a program passes a limit.
// Linux begins a child's count at its parent's peak, which a class's zip can have raised.
func makeRoom(limit int64) {
	if inheritedPeak() > limit {
		debug.FreeOSMemory()
		_ = os.WriteFile("/proc/self/clear_refs", []byte("5"), 0) // without it, the looks still measure
	}
}

// inheritedPeak returns the most that a program which has just started can have taken over from this process.
func inheritedPeak() int64 {
	own := peakSoFar(os.Getpid())
	return own + own/8
}

// peakOf returns the peak of a program that has exited.
func peakOf(usage *syscall.Rusage) int64 {
	return int64(usage.Maxrss) << 10 //nolint:unconvert // it has 32 bits on some systems
}

func peakSoFar(id int) int64 { return statusNumber(id, "VmHWM") << 10 }

// statusNumber returns a field of a process's status, or 0 if the process has gone.
func statusNumber(id int, field string) (n int64) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", id))
	_, rest, _ := strings.Cut(string(status), "\n"+field+":")
	_, _ = fmt.Sscan(rest, &n)
	return n
}
