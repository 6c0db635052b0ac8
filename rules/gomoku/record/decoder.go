//go:build !js

package record

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
)

var defaultDecoder Decoder = tables{}

// tables is the Decoder that carries every encoding with it.
type tables struct{}

func (tables) Decode(data []byte, name string) (string, bool) {
	known, err := htmlindex.Get(name)
	if err != nil || known == encoding.Replacement { // the web's name for one that it refuses
		return "", false
	}
	text, err := known.NewDecoder().Bytes(data)
	return string(text), err == nil
}
