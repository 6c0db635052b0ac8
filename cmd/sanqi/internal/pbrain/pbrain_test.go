package pbrain

import (
	"bufio"
	"regexp"
	"strings"
	"testing"
	"time"

	"sanqi/rules/gomoku/engine"
)

var codes = Words{Local: error.Error, English: error.Error}

// transcript returns all that is said to commands that come in one piece. Both are joined by semicolons.
func transcript(t *testing.T, commands string) string {
	t.Helper()
	var out strings.Builder
	in := strings.NewReader("INFO max_node 300\n" + strings.ReplaceAll(commands, ";", "\r\n"))
	if err := Serve(in, bufio.NewWriter(&out), codes); err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(strings.TrimSuffix(out.String(), "\n"), "\n", ";")
}

// talk is transcript without the log of the searches.
func talk(t *testing.T, commands string) string {
	t.Helper()
	return regexp.MustCompile(`MESSAGE (depth|\(|INFO)[^;]*;`).ReplaceAllString(transcript(t, commands), "")
}

// checkTalks takes commands, and a regular expression for the whole of their replies.
func checkTalks(t *testing.T, cases map[string]string) {
	t.Helper()
	for commands, want := range cases {
		if got := talk(t, commands); !regexp.MustCompile("^(" + want + ")$").MatchString(got) {
			t.Errorf("%.200s\n got %s\nwant %s", commands, got, want)
		}
	}
}

func TestConversations(t *testing.T) {
	// The brain's 3,0 makes six and its 9,4 blocks a four.
	const overline = "BOARD;0,0,1;1,0,1;2,0,1;4,0,1;5,0,1;9,0,2;9,1,2;9,2,2;9,3,2;14,14,2;"
	for _, c := range []struct{ commands, want string }{
		{"ABOUT;END;ABOUT", `name="Sanqi", version="1"`},
		{"start 20;;begin", "OK;10,9"},
		{"RECTSTART 15, 15;BEGIN;RESTART;BEGIN;TAKEBACK 7,7;BEGIN", "OK;7,7;OK;7,7;OK;7,7"},
		{"START 15;INFO folder C:\\x y;INFO rule;INFO timeout_turn 0;BOARD;DONE", "OK;7,7"},
		{"START 15;" + overline + "DONE", "OK;3,0"},
		{"START 15;INFO rule 1;" + overline + "DONE", "OK;9,4"},
		{"START 15;INFO rule 4;" + overline + "DONE", "OK;9,4"},
		{"START 15;INFO rule 4;" + overline + "14,12,2;DONE", "OK;3,0"}, // now as White
		{"START 15;BOARD;0,0,2;1,0,2;2,0,2;3,0,2;DONE;TAKEBACK 4,0;TAKEBACK 3,0;TURN 4,0", "OK;4,0;OK;OK;3,0"},
		{"start 15 15;INFO rule 2;" + overline + "DONE", "OK;9,4"}, // as Yixin-Board asks for Renju
		{"START 15;INFO rule 8;BEGIN;SWAP2BOARD;DONE;INFO rule 0;BEGIN", "OK;ERROR engine.unplayed-rule 8;ERROR engine.unplayed-rule 8;7,7"},
		{"START 15;INFO max_node 9000;SWAP2BOARD;7,7;0,0;8,8;DONE;TURN 7,7", "OK;SWAP;ERROR engine.occupied 7,7"},
		{"START 15;INFO max_node 9000;SWAP2BOARD;7,7;0,0;8,8;14,0;7,8;DONE", "OK;SWAP"},
		{"START 15;SWAP2BOARD;7,7;DONE", "OK;ERROR engine.swap2-stones 1"},
		{"START 15;SWAP2BOARD;7,7;7,7;1,1;DONE;BEGIN", "OK;ERROR 5:1: engine.occupied 7,7;7,7"},
		{"START 15 16", "ERROR engine.size 9 20"},

		{"DANCE", "UNKNOWN engine.unknown-command DANCE"},
		{"BEGIN;BOARD;1,1,1;DONE", "ERROR engine.not-started;ERROR engine.not-started"},
		{"START 21;START;RECTSTART 15,16", strings.Repeat(";ERROR engine.size 9 20", 3)[1:]},
		{"START 9;TURN 9,0;TURN 1;TAKEBACK 1,1;BEGIN", "OK;ERROR engine.point 9,0 8;ERROR engine.point 1 8;ERROR engine.vacant 1,1;4,4"},
		{"START 9;BEGIN;TURN 4,4", "OK;4,4;ERROR engine.occupied 4,4"},
		{"START 9;BOARD;1,1,1;1,1,2;x;DONE;BEGIN", "OK;ERROR 5:1: engine.occupied 1,1;4,4"},
		{"START 9;BOARD;1,1,3;DONE", "OK;ERROR 4:1: engine.stone 1,1,3"},
		{"INFO " + strings.Repeat("x", 3*longestLine) + ";START 9", "OK"},
	} {
		if got := talk(t, c.commands); got != c.want {
			t.Errorf("%.200s\n got %s\nwant %s", c.commands, got, c.want)
		}
	}
}

func TestSwap2IsAnsweredWithStones(t *testing.T) {
	for stones, want := range map[string]string{
		"":                        `^OK;\d+,\d+ \d+,\d+ \d+,\d+$`,
		"0,0;7,7;14,14;":          `^OK;\d+,\d+$`, // White is far better, so the brain stays White
		"0,0;7,7;14,14;8,8;0,14;": `^OK;\d+,\d+$`,
	} {
		if got := talk(t, "START 15;INFO rule 1;INFO max_node 9000;SWAP2BOARD;"+stones+"DONE"); !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%s is answered with %s", stones, got)
		}
	}
}

func TestMaxDepthEndsTheSearch(t *testing.T) {
	if got := transcript(t, "START 15;INFO max_node -1;INFO timeout_turn 2000000;INFO max_depth 3;TURN 7,7"); !strings.Contains(got, "depth 3 ") {
		t.Error(got)
	}
}

func TestTheAllowanceKeepsBothClocks(t *testing.T) {
	for _, c := range []struct {
		key, value  string
		least, most time.Duration
	}{
		{"timeout_turn", "100", 80 * time.Millisecond, 95 * time.Millisecond},
		{"timeout_turn", "0", 1, time.Millisecond},
		{"timeout_match", "0", 4 * time.Second, 5 * time.Second},
		{"timeout_match", "3000", 100 * time.Millisecond, 300 * time.Millisecond},
		{"time_left", "-20", 1, time.Millisecond},
		{"time_left", "9223372036854775807", 4 * time.Second, 5 * time.Second},
	} {
		s := defaults
		s.set(c.key, c.value)
		if s.allowance() < c.least || s.allowance() > c.most {
			t.Errorf("%s %s allows %v", c.key, c.value, s.allowance())
		}
	}
}

func TestAnIncrementIsSpentButNeverMoreThanHalfTheTimeLeft(t *testing.T) {
	s := defaults
	s.set("time_increment", "2000")
	for left, want := range map[string]time.Duration{"15000": 3 * time.Second, "1000": time.Second / 2} {
		s.set("time_left", left)
		if s.allowance() > want || s.allowance() < want*9/10 {
			t.Errorf("with %s ms left it allows %v", left, s.allowance())
		}
	}
}

func TestTheHashTableFitsBothBounds(t *testing.T) {
	for _, c := range []struct {
		memory, kilobytes string
		want              int
	}{
		{"25165824", "", 4 << 20},
		{"1099511627776", "", engine.DefaultHashBytes},
		{"0", "1024", 1 << 20},
		{"0", "0", 1 << 16},
		{"0", "9223372036854775807", 256 << 20},
		{"25165824", "65536", 4 << 20},
	} {
		s := defaults
		s.set("max_memory", c.memory)
		s.set("hash_size", c.kilobytes)
		if s.hashBytes() != c.want {
			t.Errorf("%+v gives %d bytes", c, s.hashBytes())
		}
	}
}

func FuzzServe(f *testing.F) {
	f.Add("START 9;SWAP2BOARD;1,1;2,2;3,3;DONE;TURN 0,0")
	f.Add("START 9;INFO rule 4;BEGIN;TURN 1,1;TAKEBACK 1,1;RESTART;ABOUT")
	f.Add("RECTSTART 9,9;INFO max_memory 1;BOARD;1,2,1;3,4,2;DONE;END")
	f.Add("yxshowinfo;info show_detail 3;start 9 9;yxboard;1,2,1;done;yxblock;2,2;done;yxnbest 2;yxbalancetwo 9;yxshowforbid;yxstop")
	f.Add("start 9;yxswap2step1;yxswap2step2;yxsoosorvstep5 2;4,4;4,5;5,5;1,1;done;yxsoosorvstep6;4,4;4,5;5,5;1,1;2,2;3,3;done")
	f.Add(`yxedittextdatabase "a;\"";1,1;done;yxsetdatabase;end;start 9;yxsearchdefend`)
	reply := regexp.MustCompile(`^(OK|SWAP|-1,-1|FORBID (\d{4})*\.|\d+,\d+( \d+,\d+)*|(ERROR|UNKNOWN|MESSAGE|INFO) .+|name=.+)\n$`)
	f.Fuzz(func(t *testing.T, commands string) {
		if strings.Contains(strings.ToLower(commands), "max_node") {
			t.Skip("the search would be unbounded")
		}
		var out strings.Builder
		in := strings.NewReader("INFO max_memory 1\nINFO max_node 50\n" + strings.ReplaceAll(commands, ";", "\n"))
		if err := Serve(in, bufio.NewWriter(&out), codes); err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(out.String()) {
			if !reply.MatchString(line) {
				t.Errorf("%q is no reply", line)
			}
		}
	})
}
