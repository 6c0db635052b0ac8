package pbrain

import (
	"bufio"
	"regexp"
	"strings"
	"testing"
)

const point = `\d+,\d+`

func TestForbiddenPoints(t *testing.T) {
	// On 7,12 the side with the first four stones would make two threes.
	const ownThrees, theirThrees = "7,10,1;7,11,1;5,12,1;6,12,1;", "7,10,2;7,11,2;5,12,2;6,12,2;"
	const renju = "START 15;INFO rule 2;"
	checkTalks(t, map[string]string{
		renju + "yxboard;" + ownThrees + "0,0,2;0,2,2;0,4,2;14,0,2;done;yxshowforbid":   `OK;FORBID 0712\.`,
		renju + "yxboard;" + theirThrees + "0,0,1;0,2,1;0,4,1;14,0,1;done;yxshowforbid": `OK;FORBID \.`,
		renju + "yxboard;" + theirThrees + "0,0,1;0,2,1;0,4,1;done;yxshowforbid":        `OK;FORBID 0712\.`,
		"START 15;yxboard;" + ownThrees + "0,0,2;0,2,2;0,4,2;14,0,2;done;yxshowforbid":  `OK;FORBID \.`,
		renju + "yxboard;" + ownThrees + "done;yxboard;1,1,1;1,1,2;done;yxshowforbid":   `OK;ERROR 12:1: engine.occupied 1,1;FORBID 0712\.`,
		"yxshowforbid;yxboard;1,1,1;done":                                               `ERROR engine.not-started;ERROR engine.not-started`,
		// The brain, as White, blocks a four. It then has as many stones as Black.
		renju + "board;" + theirThrees + "0,0,2;0,1,2;0,2,2;0,3,2;14,0,1;14,2,1;14,5,1;14,9,1;12,0,1;10,1,1;3,0,1;done;yxshowforbid": `OK;0,4;FORBID 0712\.`,
	})
}

// fiveAt40 sets a board on which the brain can make five at 4,0 and must otherwise block at 9,4.
const fiveAt40 = "start 15;yxboard;0,0,1;1,0,1;2,0,1;3,0,1;9,0,2;9,1,2;9,2,2;9,3,2;done;"

func TestBlockedPoints(t *testing.T) {
	const block = "start 15;yxblock;4,0;4,0;done;"
	checkTalks(t, map[string]string{
		block + fiveAt40 + "begin":                                "OK;OK;9,4",
		block + fiveAt40 + "yxnbest 2":                            "OK;OK;9,4",
		block + "yxblockundo;4,0;done;" + fiveAt40 + "begin":      "OK;OK;4,0",
		block + "yxblockreset;" + fiveAt40 + "begin":              "OK;OK;4,0",
		block + "start 9;" + fiveAt40 + "begin":                   "OK;OK;OK;4,0",
		fiveAt40 + "yxblock;4,0;15,0;done;begin":                  "OK;ERROR 15:1: engine.point 15,0 14;4,0",
		"start 9;yxblock;" + everyPoint(9) + "done;begin":         "OK;ERROR engine.all-blocked",
		"start 9;yxblock;" + strings.Repeat("1,1;", 401) + "done": "OK;ERROR engine.long-list 400",
	})
}

func everyPoint(size int) string {
	var list strings.Builder
	for i := range size * size {
		list.WriteString(string(rune('0'+i/size)) + "," + string(rune('0'+i%size)) + ";")
	}
	return list.String()
}

// listed returns the first move of each line that a search for several has listed.
func listed(text string) (moves []string) {
	for _, match := range regexp.MustCompile(`MESSAGE \(\d+\) \S+ \d+% (\w+)`).FindAllStringSubmatch(text, -1) {
		moves = append(moves, match[1])
	}
	return moves
}

func TestSeveralBestMoves(t *testing.T) {
	// Row 2, columns 5 to 7 from the top left, is f13 to h13 on the board.
	const openThree = "start 15;yxboard;2,5,2;2,6,2;2,7,2;14,0,1;14,14,1;done;"
	got := transcript(t, openThree+"yxsearchdefend")
	if moves := strings.Join(listed(got), " "); moves != "e13 i13" && moves != "i13 e13" {
		t.Errorf("the defences are %s", got)
	}
	if got := transcript(t, "start 15;yxboard;7,7,2;done;yxnbest 4"); len(listed(got)) != 4 {
		t.Errorf("the four best are %s", got)
	}
	checkTalks(t, map[string]string{
		openThree + "yxnbest 2;takeback 2,4;takeback 2,8": "OK;2,4;OK;ERROR engine.vacant 2,8|OK;2,8;ERROR engine.vacant 2,4;OK",
		"start 15;yxnbest 0;yxnbest;yxnbest 401":          "OK(;ERROR engine.number YXNBEST 1 400){3}",
	})
}

func TestFifthMovesThatAreAlikeCanBeLeftOut(t *testing.T) {
	const inOneColumn = "start 15;yxboard;7,7,1;6,7,2;5,7,1;8,7,2;done;yxsearchdefend"
	mirrored := regexp.MustCompile(`\b[a-g]\d`)
	all, distinct := listed(transcript(t, inOneColumn)), listed(transcript(t, "info nbestsym 1;"+inOneColumn))
	left := func(moves []string) int { return len(mirrored.FindAllString(strings.Join(moves, " "), -1)) }
	if left(all) == 0 || len(distinct) > len(all)-left(all) {
		t.Errorf("of %v, these are distinct: %v", all, distinct)
	}
}

func TestBalancing(t *testing.T) {
	const mustBlock = "start 15;info max_node 5000;yxboard;9,0,2;9,1,2;9,2,2;9,3,2;0,0,1;0,14,1;7,7,1;done;"
	checkTalks(t, map[string]string{
		mustBlock + "yxbalanceone 0;turn 9,4":                 "OK;9,4;ERROR engine.occupied 9,4",
		mustBlock + "yxbalanceone":                            "OK;9,4",
		mustBlock + "yxbalancetwo -50":                        "OK;" + point + " " + point,
		mustBlock + "info show_detail 1;yxbalancetwo 0":       "OK;(MESSAGE REALTIME[^;]*;)*" + point + ";" + point,
		mustBlock + "yxbalanceone x;yxbalancetwo 99999999999": "OK;ERROR engine.number YXBALANCEONE -30000 30000;ERROR engine.number YXBALANCETWO -30000 30000",
	})
}

func TestTheSearchIsShownOnlyAsAsked(t *testing.T) {
	const search = ";info max_depth 2;start 15;board;9,0,2;9,1,2;9,2,2;9,3,2;0,0,1;0,14,1;7,7,1;done"
	const (
		marks   = `MESSAGE REALTIME REFRESH;MESSAGE REALTIME VAL -?\d+;MESSAGE REALTIME PV e6[^;]*;MESSAGE REALTIME BEST 9,4;`
		chances = `INFO PV 0;INFO NUMPV 1;INFO DEPTH \d;INFO EVAL -?\d+;INFO WINRATE 0\.\d+;INFO BESTLINE 9,4[^;]*;INFO PV DONE;`
	)
	checkTalks(t, map[string]string{
		"info show_detail 0" + search: "OK;9,4",
		"info show_detail 1" + search: "OK;(" + marks + "){2}9,4",
		"info show_detail 3" + search: "OK;(" + marks + chances + "){2}9,4",
		"info show_detail 3;start 15;board;9,1,2;9,2,2;9,3,2;9,4,2;0,0,1;0,14,1;7,7,1;done": ".*REALTIME LOSE 9,[05];.*INFO EVAL -M2;.*",
	})
}

func TestClearingTheHashMakesASearchRepeat(t *testing.T) {
	const search = "start 15;turn 7,7;"
	got := transcript(t, "yxhashclear;info max_node 0;info timeout_turn 2000000;info max_depth 6;"+search+search+"yxhashclear;"+search)
	nodes := regexp.MustCompile(`nodes \d+`).FindAllString(got, -1)
	if len(nodes) != 3 || nodes[0] == nodes[1] || nodes[0] != nodes[2] {
		t.Error(got)
	}
}

func TestWhatIsRefusedLeavesNothingBehind(t *testing.T) {
	const noDatabase = "ERROR engine.no-database;"
	for commands, want := range map[string]string{
		"yxquerydatabaseall;7,7;done;yxquerydatabaseallt;done;":                  noDatabase,
		"yxquerydatabaseone;7,7;done;yxdeletedatabaseall wl;7,7;done;yxdbcheck;": strings.Repeat(noDatabase, 3),
		"yxsetdatabase;end;":                                                       noDatabase,
		`yxedittextdatabase "a;done;end;\";\\";7,7;done;`:                          noDatabase,
		`yxedittextdatabase "` + strings.Repeat("x", 2*longestLine) + `;end"done;`: noDatabase,
		"yxhashdump;begin;":                                                        "ERROR engine.unsupported YXHASHDUMP;",
		"yxblockpath;7,7;done;yxblockpathreset;":                                   "ERROR engine.unsupported YXBLOCKPATH;",
	} {
		checkTalks(t, map[string]string{"start 15;" + commands + "begin": "OK;" + want + "7,7"})
	}
}

func TestYixinBoardIsToldWhenThereIsNoMove(t *testing.T) {
	checkTalks(t, map[string]string{
		"yxshowinfo;start 22 22;board;done":         "ERROR engine.size 9 20;ERROR engine.not-started;-1,-1",
		"yxshowinfo;start 9;yxnbest 0;takeback 1,1": "OK;ERROR engine.number YXNBEST 1 400;-1,-1;ERROR engine.vacant 1,1",
	})
}

func TestYixinBoardIsSentOnlyASCII(t *testing.T) {
	var out strings.Builder
	words := Words{Local: func(error) string { return "没有" }, English: func(error) string { return "“棋” isn’t 3 × 3" }}
	if err := Serve(strings.NewReader("a\nyxshowinfo\na"), bufio.NewWriter(&out), words); err != nil {
		t.Fatal(err)
	}
	if want := "UNKNOWN 没有\nMESSAGE INFO MAX_THREAD_NUM 1\nMESSAGE INFO MAX_HASH_SIZE 18\nUNKNOWN \"?\" isn't 3 x 3\n"; out.String() != want {
		t.Error(out.String())
	}
}
