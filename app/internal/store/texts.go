package store

import (
	"fmt"
	"strings"
	"time"

	"sanqi/rules/diag"
)

// Texts is a kind of document whose data is one large text, which never changes and
// needs no escapes in JSON. Its ID comes from the text, so that is stored only once.
// It is written and read without package json, which would take seconds over it.
type Texts string

func (t Texts) kind() Kind[string] { return Kind[string]{Name: string(t)} }

// Put stores a text, waits until storage has taken or refused it, and returns its ID.
func (t Texts) Put(text string) (id string) {
	stored := fmt.Sprintf(`{"version":1,"updated":%d,"data":"`, time.Now().UnixMilli()) + text + `"}`
	id = digest(stored)
	enqueue(&change{Key: t.kind().key(id), Text: stored})
	Flush()
	return id
}

// Get returns a text, or says that it is missing, damaged or out of reach.
func (t Texts) Get(id string) (string, error) {
	stored, err := read(t.kind().key(id))
	switch {
	case err != nil:
		return "", err
	case stored[0] == "":
		return "", diag.New("store.missing")
	case digest(stored[0]) != id:
		return "", diag.New("store.damaged")
	}
	_, text, _ := strings.Cut(stored[0], `"data":"`)
	return strings.TrimSuffix(text, `"}`), nil
}

// Delete is that of a Kind.
func (t Texts) Delete(id string) (undo func()) { return t.kind().Delete(id) }
