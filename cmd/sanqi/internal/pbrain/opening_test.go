package pbrain

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

const stone = `\d+ \d+`

func TestSwap2InYixinBoard(t *testing.T) {
	const start = "start 15;info rule 1;info max_node 9000;"
	const strongBlack, weakBlack = start + "yxboard;7,7,2;0,0,1;8,8,2;", start + "yxboard;0,0,2;7,7,1;14,14,2;"
	checkTalks(t, map[string]string{
		start + "yxswap2step1":                                fmt.Sprintf("OK;MESSAGE SWAP2 MOVE1 %s;MESSAGE SWAP2 MOVE2 %[1]s;MESSAGE SWAP2 MOVE3 %[1]s", stone),
		strongBlack + "done;yxswap2step2":                     "OK;MESSAGE SWAP2 SWAP1 YES",
		weakBlack + "done;yxswap2step2":                       "OK;MESSAGE SWAP2 SWAP1 NO",
		weakBlack + "8,8,1;0,14,2;done;yxswap2step3":          "OK;MESSAGE SWAP2 SWAP2 NO",
		weakBlack + "done;yxswap2step3":                       "OK;ERROR engine.swap2-colours YXSWAP2STEP3 3 2",
		start + "yxboard;1,1,1;2,2,1;3,3,1;done;yxswap2step2": "OK;ERROR engine.swap2-colours YXSWAP2STEP2 2 1",
		// The board goes on with TURN, and the brain makes its open three a four.
		strongBlack + "14,0,1;9,9,2;done;yxswap2step3;turn 0,14": "OK;MESSAGE SWAP2 SWAP2 YES;(6,6|10,10)",
	})
}

// stonesOf returns the points of the messages that have a label, each ended by a semicolon.
func stonesOf(text, label string) (list string) {
	for _, match := range regexp.MustCompile(label+` (\d+) (\d+)`).FindAllStringSubmatch(text, -1) {
		list += match[1] + "," + match[2] + ";"
	}
	return list
}

// Each step's answer is given to the next, which would refuse it if it were illegal.
func TestSoosyrvFromTheFirstStepToTheLast(t *testing.T) {
	for _, size := range []int{15, 20} {
		step := func(commands, want string) string {
			got := talk(t, fmt.Sprintf("start %d;info rule 2;%s", size, commands))
			if !regexp.MustCompile("^OK;" + want + "$").MatchString(got) {
				t.Fatalf("%s is answered with %s", commands, got)
			}
			return got
		}
		stones := stonesOf(step("yxsoosorvstep1", `(MESSAGE SOOSORV MOVE[123] `+stone+`;?){3}`), `MOVE\d`)
		if centre := fmt.Sprintf("%d,%[1]d;", size/2); !strings.HasPrefix(stones, centre) {
			t.Errorf("%s does not start in the board's centre", stones)
		}
		step("yxsoosorvstep2;"+stones+"done", "MESSAGE SOOSORV SWAP1 (YES|NO)")
		stones += stonesOf(step("yxsoosorvstep3;"+stones+"done", "MESSAGE SOOSORV MOVE4 "+stone+" [1-8]"), "MOVE4")
		for _, count := range []int{1, 2, 8} {
			step(fmt.Sprintf("yxsoosorvstep4 %d;%sdone", count, stones), "MESSAGE SOOSORV SWAP2 (YES|NO)")
			want := fmt.Sprintf("MESSAGE SOOSORV MOVE5 REFRESH;(MESSAGE SOOSORV MOVE5 %s;){%d}MESSAGE SOOSORV MOVE5 DONE", stone, count)
			offers := stonesOf(step(fmt.Sprintf("yxsoosorvstep5 %d;%sdone", count, stones), want), "MOVE5")
			kept := stonesOf(step("yxsoosorvstep6;"+stones+offers+"done", "MESSAGE SOOSORV MOVE5C "+stone), "MOVE5C")
			if !strings.Contains(";"+offers, ";"+kept) {
				t.Errorf("%s is kept of %s", kept, offers)
			}
		}
	}
}

func TestSoosyrvChoices(t *testing.T) {
	const start, three = "start 15;info rule 2;info max_node 9000;", "7,7;6,7;5,7;"
	checkTalks(t, map[string]string{
		start + "yxsoosorvstep4 1;7,7;6,7;6,8;0,0;done":        "OK;MESSAGE SOOSORV SWAP2 NO",
		start + "yxsoosorvstep6;7,7;6,7;6,8;7,8;8,6;0,0;done":  "OK;MESSAGE SOOSORV MOVE5C 0 0",
		start + "yxsoosorvstep6;" + three + "8,7;6,6;6,8;done": "OK;ERROR opening.symmetrical i9 g9;MESSAGE SOOSORV MOVE5C 6 6",
		start + "yxsoosorvstep6;7,7;6,7;7,8;6,8;8,6;8,9;done":  "OK;ERROR opening.symmetrical j7 g7;MESSAGE SOOSORV MOVE5C 8 6",
		start + "yxsoosorvstep2;7,7;6,7;1,1;done":              "OK;ERROR engine.soosyrv-opening",
		start + "yxsoosorvstep3;7,7;done":                      "OK;ERROR engine.step-stones YXSOOSORVSTEP3 3 1",
		start + "yxsoosorvstep5 9;" + three + "8,7;done":       "OK;ERROR engine.number YXSOOSORVSTEP5 1 8",
		start + "yxsoosorvstep6;" + three + "8,7;done":         "OK;ERROR engine.soosyrv-offers YXSOOSORVSTEP6 8",
		start + "yxsoosorvstep6;" + three + "8,7;6,6;8,7;done": "OK;ERROR 11:1: engine.occupied 8,7",
	})
}
