package main

import (
	"os"
	"slices"
	"testing"

	"sanqi/rules/junqi"
)

// replayFile returns a .jgs file of four like armies, with some entries.
func replayFile(entries ...string) []byte {
	layout, _ := junqi.ParseLayout("CGDGC/A.H.B/XI.IX/E.F.E/DMFIG/MZMHH")
	data := make([]byte, 412)
	copy(data, "QQGame JQS")
	data[25], data[26] = 4, byte(len(entries))
	for seat := range 4 {
		copy(data[60+88*seat:], layout.JQL()[20:])
	}
	for _, entry := range entries {
		data = slices.Concat(data, []byte(entry), make([]byte, 10-len(entry)))
	}
	return data
}

func TestReplayPrintsALineForEachFile(t *testing.T) {
	const trade, falseWin = "\x5f\x03\x0b\x0a\x0a\x0b", "\x5f\x01\x0b\x0a\x0a\x0b"
	t.Chdir(t.TempDir())
	args, want := []string{"replay"}, ""
	for _, file := range []struct {
		name string
		data []byte
		line string
	}{
		{"won.jgs", replayFile(trade, "\xf5\x03\x01\x04", "\xf5\x03\x03\x03", "\xf5\x05\x00\x04"), "1\tRed–Purple wins: Green resigned, and Blue ran out of time"},
		{"false.jgs", replayFile(falseWin), "Invalid\tMove 1: l7-k6 is wrong. The file says that the attacker wins, but the Major general attacks the Major general, so both pieces fall."},
		{"drawn.jgs", replayFile("\xf5\x05\x00\x02"), "0\tDraw: By agreement"},
		{"fled.jgs", replayFile(trade, "\xf5\x05\x00\x06"), "1\tBroken off without a result"},
		{"going.jgs", replayFile(trade), "1\tUnfinished"},
		{"empty.jgs", nil, "Invalid\tThis is not a .jgs replay: it should begin with “QQGame JQS”."},
	} {
		if err := os.WriteFile(file.name, file.data, 0o600); err != nil {
			t.Fatal(err)
		}
		args, want = append(args, file.name), want+file.name+"\t"+file.line+"\n"
	}
	if stdout, stderr, status := sanqi("", args...); stdout != want || stderr != "" || status != exitBadInput {
		t.Errorf("stdout %q, stderr %q, status %d", stdout, stderr, status)
	}
	if _, _, status := sanqi("", "replay", "won.jgs"); status != exitDone {
		t.Errorf("status %d", status)
	}
}
