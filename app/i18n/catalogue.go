package i18n

import (
	"encoding/json"
	"io/fs"
	"maps"
	"sync"
)

// AddMessages adds the messages of a part of the program that keeps its own, in
// files such as messages/en/NAME.json and messages/zh/NAME.json.
func AddMessages(source fs.FS) {
	for _, c := range languages {
		c.Lock()
		c.sources = append(c.sources, source)
		c.Unlock()
	}
}

// Messages returns this package's messages in a language, and all that were added, by their keys.
func (l Lang) Messages() map[string]string {
	c := l.language()
	c.Lock()
	defer c.Unlock()
	c.readSources()
	return maps.Clone(c.messages)
}

// A catalogue holds the messages of one language.
type catalogue struct {
	sync.Mutex
	lang     Lang
	folder   string
	sources  []fs.FS // not yet read
	messages map[string]string
}

func newCatalogue(lang Lang, folder string, sources ...fs.FS) *catalogue {
	return &catalogue{lang: lang, folder: folder, sources: sources, messages: map[string]string{}}
}

// lookUp returns the message with a key. For one, it prefers that with ".one" added to the key.
func (c *catalogue) lookUp(key string, one bool) (message string, ok bool) {
	if one {
		message, ok = c.lookUp(key+".one", false)
		if ok {
			return message, true
		}
	}
	c.Lock()
	defer c.Unlock()
	message, ok = c.messages[key]
	if ok {
		return message, true
	}
	message, ok = shipped(c.lang, key)
	if ok {
		c.messages[key] = message
		return message, true
	}
	c.readSources()
	message, ok = c.messages[key]
	return message, ok
}

func (c *catalogue) readSources() {
	for _, source := range c.sources {
		entries, _ := fs.ReadDir(source, c.folder) // a test finds a language that is missing
		for _, entry := range entries {
			if file, err := fs.ReadFile(source, c.folder+"/"+entry.Name()); err == nil {
				_ = json.Unmarshal(file, &c.messages) // a test finds a file that is not well formed
			}
		}
	}
	c.sources = nil
}
