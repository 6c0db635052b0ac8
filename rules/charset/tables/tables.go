// Package tables holds the encodings that the web knows, by its names for them. They are
// large, so the page leaves reading to the browser, and its worker has only those that it writes.
package tables

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/simplifiedchinese"

	"sanqi/rules/charset/whole"
)

// ForReading returns an encoding as browsers read it.
func ForReading(name string) (encoding.Encoding, bool) {
	table, err := htmlindex.Get(name)
	if table == simplifiedchinese.GBK {
		table = simplifiedchinese.GB18030
	}
	return table, err == nil && table != encoding.Replacement // which stands for those that the web refuses
}

// Encode is whole.Encode, for the encoding with a name.
func Encode(text, name string) (data []byte, lacking string) {
	table, err := htmlindex.Get(name)
	if err != nil {
		return nil, text
	}
	return whole.Encode(text, table)
}
