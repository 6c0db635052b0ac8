package remote

import (
	"bytes"
	"testing"
)

func TestPiecesAreJoinedOnlyInOrder(t *testing.T) {
	whole := bytes.Repeat([]byte("abc"), largestPiece-1)
	pieces := cut(whole)
	for order, isWhole := range map[string]bool{"012": true, "01122": true, "0012": true, "12012": true, "021": false, "12": false} {
		var j joiner
		var joined []byte
		for _, digit := range order {
			joined = append(joined, j.add(pieces[digit-'0'])...)
		}
		if bytes.Equal(joined, whole) != isWhole || !isWhole && joined != nil {
			t.Errorf("%s gives %d bytes", order, len(joined))
		}
	}
}
