package record

import (
	"bytes"
	"fmt"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"testing"
)

func TestEncodings(t *testing.T) {
	for text, want := range map[string]string{
		"(;CA[gb2312]C[\xb1\x5d\xb1\x5c];B[hh])":       "盷盶",
		"(;C[\xba\xc3\xb1\x5c];B[hh])":                 "好盶",
		"(;C[\xb1\x5d];B[hh])":                         "盷",
		"(;C[Jos\xe9];B[hh])":                          "José",
		"(;CA[ISO-8859-1]C[\xe4\xe4];B[hh])":           "ää",
		"(;CA[windows-1251]C[\xf5\xee\xe4];B[hh])":     "ход",
		"(;CA[Big5]C[\xb3\x5c\xa5\x5c];B[hh])":         "許功",
		"(;C[\x95\x5c]\r\nca [ Shift_JIS ];B[hh])":     "表",
		"(;CA[CP932]C[\x95\x5c];B[hh])":                "表",
		"(;CA[ISO-2022-JP]C[\x1b$BI=\x1b(B];B[hh])":    "表",
		"(;CA[GBK]C[\xd0\xbb\xd0\xbb];B[hh])":          "谢谢", // which is also UTF-8
		`(;C[say CA[x\]]XCA[y]CA[];B[hh])`:             "say CA[x]",
		"(;CA[gb2312]C[好棋];B[hh])":                     "好棋", // these were saved again
		"(;CA[windows-1251]C[ход];B[hh])":              "ход",
		"(;CA[UTF-8]C[\xba\xc3\xc6\xe5];B[hh])":        "好棋",
		"(;CA[UTF-16]C[ok];B[hh])":                     "ok",
		"\ufeff(;CA[Klingon]C[marked as UTF-8];B[hh])": "marked as UTF-8",
	} {
		if r := readOne(t, text); r.Tree.Root().Comment != want || outline(r) != "15 freestyle h8" {
			t.Errorf("%q: got %q and %s", text, r.Tree.Root().Comment, outline(r))
		}
	}
}

func TestEachGameOfAFileHasItsOwnEncoding(t *testing.T) {
	records, err := Read([]byte("(;CA[windows-1251]C[\xf5\xee\xe4])(;C[\xe4\xe0])\n(;PB[A (3d)]C[\xb3\x5c]CA[Big5])(;CA[UTF-8]C[好])"), Options{})
	var got []string
	for _, r := range records {
		got = append(got, r.Tree.Root().Comment)
	}
	if want := "[ход да 許 好]"; err != nil || fmt.Sprint(got) != want {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAnUnknownEncodingIsNamed(t *testing.T) {
	for _, name := range []string{"Klingon", "HZ-GB-2312", "UTF-7"} {
		_, err := Read([]byte("(;GM[4]\r\nPB[\xe9]CA["+name+"];B[hh])"), Options{})
		if want := "2:6: record.encoding " + name; fmt.Sprint(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAForeignFileIsNotQuoted(t *testing.T) {
	picture := image.NewGray(image.Rect(0, 0, 9, 9))
	var files [3]bytes.Buffer
	if png.Encode(&files[0], picture) != nil || jpeg.Encode(&files[1], picture, nil) != nil || gif.Encode(&files[2], picture, nil) != nil {
		t.Fatal("no pictures")
	}
	for _, file := range []string{
		files[0].String(), files[1].String(), files[2].String(),
		files[1].String() + "(;B[hh])",
		"BM6\x01\x00\x00\x00\x00\x00\x006\x00\x00\x00(\x00\x00\x00\x09\x00\x00\x00",
		"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n",
		`<svg xmlns="http://www.w3.org/2000/svg"/>`,
		`{"format": "sanqi-backup"}`,
	} {
		if _, err := Read([]byte(file), Options{}); fmt.Sprint(err) != "record.foreign" {
			t.Errorf("%.20q: %v", file, err)
		}
	}
}
