package i18n

import (
	"bytes"
	"cmp"
	"embed"
	"io/fs"
	"slices"
	"sync"
)

//go:embed messages
var ownMessages embed.FS

var catalogues = map[Lang]*catalogue{
	English: newCatalogue("messages/en", ownMessages),
	Chinese: newCatalogue("messages/zh", ownMessages),
}

// AddMessages adds the messages of a part of the program that keeps its own, in
// files such as messages/en/NAME.json and messages/zh/NAME.json.
func AddMessages(source fs.FS) {
	for _, c := range catalogues {
		c.Lock()
		c.sources = append(c.sources, source)
		c.Unlock()
	}
}

// A catalogue holds the messages of one language. It decodes a file only when
// one of its keys is asked for, since decoding them all would slow the page's start.
type catalogue struct {
	sync.Mutex
	folder   string
	sources  []fs.FS  // not yet read
	files    [][]byte // read, but not yet decoded
	messages map[string]string
}

func newCatalogue(folder string, sources ...fs.FS) *catalogue {
	return &catalogue{folder: folder, sources: sources, messages: map[string]string{}}
}

// lookUp returns the message with a key. For one, it prefers that with ".one"
// added to the key, which must be in the same file.
func (c *catalogue) lookUp(key string, one bool) (message string, ok bool) {
	c.Lock()
	defer c.Unlock()
	if message, ok = c.messages[key]; !ok {
		c.decodeFileWith(key)
		message, ok = c.messages[key]
	}
	if one {
		message = cmp.Or(c.messages[key+".one"], message)
	}
	return message, ok
}

func (c *catalogue) decodeFileWith(key string) {
	for _, source := range c.sources {
		entries, _ := fs.ReadDir(source, c.folder) // a source need not have every language
		for _, entry := range entries {
			if file, err := fs.ReadFile(source, c.folder+"/"+entry.Name()); err == nil {
				c.files = append(c.files, file)
			}
		}
	}
	c.sources = nil
	c.files = slices.DeleteFunc(c.files, func(file []byte) bool {
		return bytes.Contains(file, []byte(`"`+key+`"`)) && decode(file, c.messages) == nil
	})
}
