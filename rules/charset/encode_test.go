package charset

import "testing"

func TestEncodeIsGBKWhereDecodeGivesThatBack(t *testing.T) {
	for text, want := range map[string]string{
		"plain": "plain", "花月 D4": "\xbb\xa8\xd4\xc2 D4", "花月😀": "花月😀",
		"茅": "茅", // whose GBK is é in UTF-8
	} {
		if got := string(Encode(text)); got != want {
			t.Errorf("%s is %q, want %q", text, got, want)
		}
	}
}
