package store

import (
	"encoding/json"
	"strings"
)

// Fields are those of a JSON object, by name.
type Fields map[string]json.RawMessage

// fieldsOf returns nil for anything but an object.
func fieldsOf(text []byte) (fields Fields) {
	if json.Unmarshal(text, &fields) != nil {
		return nil
	}
	return fields
}

// unknownFields are the parts of a stored object that this release does not
// read, as a later one may add them. They are written back as they came.
type unknownFields struct {
	own    Fields
	inside map[string]unknownFields // those within a known field that is an object
}

func (u unknownFields) none() bool { return len(u.own)+len(u.inside) == 0 }

// findUnknown compares a stored object with what is left of it after this
// release has read and written it.
func findUnknown(stored, rewritten []byte) unknownFields {
	u := unknownFields{own: Fields{}, inside: map[string]unknownFields{}}
	if string(stored) == string(rewritten) {
		return u
	}
	known := fieldsOf(rewritten)
	for name, value := range fieldsOf(stored) {
		if kept, ok := known.match(name); !ok {
			u.own[name] = value
		} else if inside := findUnknown(value, known[kept]); !inside.none() {
			u.inside[kept] = inside
		}
	}
	return u
}

// match finds a field as package json does, which is without regard to case.
func (f Fields) match(name string) (string, bool) {
	if f[name] != nil {
		return name, true
	}
	for other := range f {
		if strings.EqualFold(other, name) {
			return other, true
		}
	}
	return "", false
}

// addTo returns an object with the unknown fields put back. Those that were
// inside a field which has since been removed go with it.
func (u unknownFields) addTo(object []byte) []byte {
	if u.none() {
		return object
	}
	fields := fieldsOf(object)
	if fields == nil {
		return object
	}
	for name, inside := range u.inside {
		if fields[name] != nil {
			fields[name] = inside.addTo(fields[name])
		}
	}
	for name, value := range u.own {
		if _, set := fields.match(name); !set {
			fields[name] = value
		}
	}
	return marshal(fields)
}
