package charset

import (
	"strings"
	"unicode/utf8"
)

// Encode returns text as GBK, for programs that read nothing else. Where GBK lacks one
// of its characters, or Decode would take the bytes for something else, it returns UTF-8.
func Encode(text string) []byte {
	var codes map[rune]string
	data := make([]byte, 0, len(text))
	for _, r := range text {
		if r < utf8.RuneSelf {
			data = append(data, byte(r))
			continue
		}
		if codes == nil {
			codes = gbkCodes()
		}
		data = append(data, codes[r]...)
	}
	if Decode(data) != text {
		return []byte(text)
	}
	return data
}

// gbkCodes learns the codes by decoding them all, because browsers have no encoder.
func gbkCodes() map[rune]string {
	const width = len("xx\n")
	var all []byte
	for first := byte(0x81); first < 0xff; first++ {
		for second := byte(0x40); second < 0xff; second++ {
			all = append(all, first, second, '\n')
		}
	}
	codes := map[rune]string{}
	for i, line := range strings.Split(fromGB18030(all), "\n") {
		if r, size := utf8.DecodeRuneInString(line); size == len(line) && r != utf8.RuneError && codes[r] == "" {
			codes[r] = string(all[i*width : i*width+2])
		}
	}
	return codes
}
