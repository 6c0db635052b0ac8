// Package whole writes a text in an encoding only if none of it is lost. It has no tables of its own.
package whole

import "golang.org/x/text/encoding"

// Encode returns text in an encoding, or the first character that would not be read back from that.
func Encode(text string, table encoding.Encoding) (data []byte, lacking string) {
	if data, ok := encode(text, table); ok {
		return data, ""
	}
	for _, r := range text {
		if _, ok := encode(string(r), table); !ok {
			return nil, string(r)
		}
	}
	return nil, text
}

func encode(text string, table encoding.Encoding) ([]byte, bool) {
	data, err := table.NewEncoder().Bytes([]byte(text))
	again, _ := table.NewDecoder().Bytes(data) // it replaces rather than fails
	return data, err == nil && string(again) == text
}
