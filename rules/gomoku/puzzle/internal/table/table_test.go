package table

import (
	"reflect"
	"strings"
	"testing"
)

const sample = "renju\th8 o15 a1 b2 c3\ti9 j10 a15\ttrap\tthreats\t2\t7\t-\n" +
	"freestyle\th8 h9\to1\t-\tdefence\t1\t10\tg7 g8 g9\n"

func TestBadTextIsRefusedWithItsPlace(t *testing.T) {
	for _, c := range [][3]string{
		{"renju", "caro", "line 1: column 1"},
		{"o15", "p15", "line 1: column 2"},
		{"\to1\t", "\t\t", "line 2: column 3"},
		{"trap", "yes", "line 1: column 4"},
		{"defence", "defense", "line 2: column 5"},
		{"\t10\t", "\t11\t", "line 2: column 7"},
		{"g7 g8 g9", "-", "line 2: column 8"},
		{"\t7\t-", "\t7\ta1", "line 1: column 8"},
		{"\t7\t-", "", "line 1: 6 columns"},
	} {
		if _, err := Parse(strings.Replace(sample, c[0], c[1], 1)); err == nil || !strings.HasPrefix(err.Error(), c[2]) {
			t.Errorf("with %q: %v", c[1], err)
		}
	}
}

func TestTextIsWrittenAsItWasRead(t *testing.T) {
	if rows, err := Parse(strings.ReplaceAll(sample, "\n", "\r\n\r\n")); err != nil || Format(rows) != sample {
		t.Errorf("got %q, %v", Format(rows), err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Fuzz(func(t *testing.T, text string) {
		rows, err := Parse(text)
		if err != nil || len(rows) == 0 {
			return
		}
		if again, err := Parse(Format(rows)); err != nil || !reflect.DeepEqual(again, rows) {
			t.Errorf("the text gives %v, %v", again, err)
		}
		unpacked := Format(Unpack(string(Pack(rows))))
		for i := range rows {
			rows[i].Game = sorted(rows[i].Game)
		}
		if unpacked != Format(rows) {
			t.Errorf("the packed form gives %q", unpacked)
		}
	})
}
