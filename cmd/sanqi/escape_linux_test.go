package main

import (
	"io"
	"os"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"sanqi/app/i18n"
)

// openTerminal returns a new pseudo-terminal, and the end from which its screen is read.
func openTerminal(t *testing.T) (terminal, screen *os.File) {
	t.Helper()
	screen, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	if err != nil {
		t.Skip("no pseudo-terminals here:", err)
	}
	t.Cleanup(func() { _ = screen.Close() })
	if err := unix.IoctlSetPointerInt(int(screen.Fd()), unix.TIOCSPTLCK, 0); err != nil {
		t.Fatal(err)
	}
	number, err := unix.IoctlGetInt(int(screen.Fd()), unix.TIOCGPTN)
	if err != nil {
		t.Fatal(err)
	}
	terminal, err = os.OpenFile("/dev/pts/"+strconv.Itoa(number), os.O_RDWR|unix.O_NOCTTY, 0)
	if err != nil {
		t.Fatal(err)
	}
	return terminal, screen
}

func TestATerminalGetsNoEscapeCodeFromARecord(t *testing.T) {
	for _, format := range []string{"sgf", "psq", "lib"} {
		terminal, screen := openTerminal(t)
		record := strings.NewReader("(;PB[a\x1b[2Jb];B[hh]C[a\x1b[2Jb])")
		run([]string{"convert", "-to", format}, i18n.English, record, terminal, terminal)
		_ = terminal.Close()
		shown, _ := io.ReadAll(screen) // which ends in an error once the other end is closed
		if strings.Contains(string(shown), "\x1b") || !strings.Contains(string(shown), "[2Jb") {
			t.Errorf("%s: %q", format, shown)
		}
	}
}
