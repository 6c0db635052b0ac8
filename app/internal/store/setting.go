package store

// A Setting is a small preference of this device. It is read without waiting, and
// is not in the backup.
type Setting string

// Get returns the setting, or "" if it was never set.
func (s Setting) Get() string {
	if value, ok := settings[s]; ok {
		return value
	}
	value, _ := host.Local.Get("sanqi." + string(s)) // blocked storage holds nothing
	return value
}

// Set changes the setting, if only for this visit.
func (s Setting) Set(value string) {
	delete(settings, s)
	if host.Local.Set("sanqi."+string(s), value) != nil {
		settings[s] = value
	}
}

// On reports whether a setting that is a switch is on.
func (s Setting) On() bool { return s.Get() == "on" }

// SetOn switches a setting on or off.
func (s Setting) SetOn(on bool) {
	if on {
		s.Set("on")
	} else {
		s.Set("off")
	}
}

// A Bookmark says where the user is among the documents. Unlike a Setting it
// reaches the disk as soon as they do. It is not in the backup.
type Bookmark string

// Get returns the bookmark, or "" if there is none. It may wait for storage.
func (b Bookmark) Get() string { return get("sanqi." + string(b)) }

// Set changes the bookmark, or for "" removes it.
func (b Bookmark) Set(value string) { write(&change{Key: "sanqi." + string(b), Text: value}) }

// Bookmarks is Get for many bookmarks at once.
func Bookmarks(bookmarks []Bookmark) ([]string, error) {
	keys := make([]string, len(bookmarks))
	for i, b := range bookmarks {
		keys[i] = "sanqi." + string(b)
	}
	return read(keys...)
}
