package store

import (
	"fmt"
	"strings"
	"time"

	"sanqi/rules/diag"
	"sanqi/rules/progress"
)

// Texts is a kind of document whose data is one large text, which never changes and
// needs no escapes in JSON. Its ID comes from the text, so that is stored only once.
// It is written and read without package json, which would take seconds over it.
//
// A text is stored only for the documents that need it: see Kind.WithTexts.
type Texts string

func (t Texts) key(id string) string { return Kind[string]{Name: string(t)}.key(id) }

func storedText(text string) string {
	return fmt.Sprintf(`{"version":1,"updated":%d,"data":"`, time.Now().UnixMilli()) + text + textEnd
}

const textEnd = `"}`

// ID returns the one under which a text is stored.
func (Texts) ID(text string, report progress.Func) string {
	before, _, after := splitAtDate(storedText(""))
	return checksum(report, before, strings.TrimSuffix(after, textEnd), text, textEnd)
}

// Get returns a text, or says that it is missing, damaged or out of reach.
func (t Texts) Get(id string, report progress.Func) (string, error) {
	stored, err := read(t.key(id))
	switch {
	case err != nil:
		return "", err
	case stored[0] == "":
		return "", diag.New("store.missing")
	case digestWith(report, stored[0]) != id:
		return "", diag.New("store.damaged")
	}
	_, text, _ := strings.Cut(stored[0], `"data":"`)
	return strings.TrimSuffix(text, textEnd), nil
}

// A textUser is a Kind whose documents may need a text, with its type left out.
type textUser struct {
	texts Texts
	reads func(document string) bool
}

// textUsers are listed by the group of their kind.
var textUsers = map[string]textUser{}

// WithTexts returns a kind whose documents may each need one of some Texts, which no other
// kind uses. The field that is named after the Texts holds its ID. The function returns the text
// of data that is being saved, or "" if that is not at hand.
//
// A document and its text are written in one transaction. A text that no document needs is removed.
func (k Kind[T]) WithTexts(t Texts, textOf func(data T) string) Kind[T] {
	k.textOf = textOf
	textUsers[k.key("")] = textUser{t, func(document string) bool {
		_, _, err := k.parse(document)
		return err == nil
	}}
	return k
}

// neededKey returns the key of the text that a document needs, or "". It does not
// parse the document, which may be large, damaged or from a newer release.
func neededKey(key, document string) string {
	user, ok := textUsers[group(key)]
	if !ok {
		return ""
	}
	_, rest, _ := strings.Cut(document, `"`+string(user.texts)+`":"`)
	id, _, _ := strings.Cut(rest, `"`)
	if id == "" {
		return ""
	}
	return user.texts.key(id)
}

// isText reports whether a key is that of one of some Texts.
func isText(key string) bool {
	for _, user := range textUsers {
		if group(key) == user.texts.key("") {
			return true
		}
	}
	return false
}

// changeOf returns the change that stores doc as it was last encoded.
func (k Kind[T]) changeOf(doc *Doc[T]) *change {
	c := &change{Key: k.key(doc.ID), Text: doc.stored}
	if k.textOf == nil {
		return c
	}
	if text := k.textOf(doc.Data); text != "" {
		c.neededText = func() string { return storedText(text) }
	}
	return c
}

func (c *change) neededKey() string { return neededKey(c.Key, c.Text) }

// isSameText reports whether c is one of some Texts, and another version of it differs only
// in its date. That spares the digests of both, which would hold up the page.
func (c *change) isSameText(other string) bool {
	if !isText(c.Key) || other == "" {
		return false
	}
	before, _, after := splitAtDate(c.Text)
	otherBefore, _, otherAfter := splitAtDate(other)
	return before == otherBefore && after == otherAfter
}

// newlyNeeds reports whether c needs a text that the version before it did not.
func (c *change) newlyNeeds(old string) bool {
	key := c.neededKey()
	return key != "" && key != neededKey(c.Key, old)
}

// queueNeededText queues the text that c needs, if c has it. The caller holds mu, and
// queues c before it lets go.
func (c *change) queueNeededText() {
	if key := c.neededKey(); key != "" && c.neededText != nil && queue[key] == nil {
		put(&change{Key: key, Text: c.neededText()})
	}
}
