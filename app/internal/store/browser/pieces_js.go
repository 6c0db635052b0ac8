package browser

import (
	"context"
	"strconv"
	"strings"
	"syscall/js"

	"github.com/aperturerobotics/go-indexeddb/idb"
	"github.com/hack-pad/safejs"

	"sanqi/rules/progress"
)

// A long text is kept in several rows, since the browser stands still while it takes in or hands
// out one. The first is the text's own row, and says how many more there are and how long the whole
// is. Waiting for each gives the browser a turn, and keeps the transaction open.

const pieceSize = 2 << 20

// pieceKeys returns how the keys of the further pieces of a row begin.
func pieceKeys(key string) string { return "sanqi.piece." + strings.TrimPrefix(key, "sanqi.") + "/" }

func deletePieces(table *idb.ObjectStore, key string) {
	all := js.Global().Get("IDBKeyRange").Call("bound", pieceKeys(key), pieceKeys(key)+"\uffff")
	must(table.Delete(safejs.Safe(all)))
}

// putPieces writes all of a text but its first piece, and changes the fields of its own row to fit.
func putPieces(table *idb.ObjectStore, key, text string, fields map[string]any) {
	first, rest := progress.Cut(text, pieceSize)
	for number := 1; rest != ""; number++ {
		var piece string
		piece, rest = progress.Cut(rest, pieceSize)
		await(must(table.PutKey(value(pieceKeys(key)+strconv.Itoa(number)), value(map[string]any{"text": piece}))))
		fields["text"], fields["pieces"], fields["size"] = first, number, len(text)
	}
}

// wholeText returns the text of a row that has been read, with its further pieces as far as they are there.
func wholeText(table *idb.ObjectStore, key string, row js.Value) string {
	first, pieces := row.Get("text").String(), row.Get("pieces")
	if !pieces.Truthy() {
		return first
	}
	var text strings.Builder
	text.Grow(row.Get("size").Int())
	text.WriteString(first)
	for number := 1; number <= pieces.Int(); number++ {
		if piece := await(must(table.Get(value(pieceKeys(key) + strconv.Itoa(number))))); piece.Truthy() {
			text.WriteString(piece.Get("text").String())
		}
	}
	return text.String()
}

// await has as much patience with one piece as a whole transaction has.
func await(request *idb.Request) js.Value {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	return safejs.Unsafe(must(request.Await(ctx)))
}
