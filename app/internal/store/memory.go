package store

import "strings"

// Memory holds texts by their keys. Tests use it as a Backend and as a Storage.
type Memory map[string]string

// Read implements Backend.
func (m Memory) Read(keys []string) (texts []string, err error) {
	for _, key := range keys {
		texts = append(texts, m[key])
	}
	return texts, nil
}

// List implements Backend.
func (m Memory) List(prefix string) ([]string, error) {
	var rows []Row
	for key, text := range m {
		if r := row(key, text); strings.HasPrefix(r.Order, prefix) {
			rows = append(rows, r)
		}
	}
	return keysInOrder(rows), nil
}

// Change implements Backend.
func (m Memory) Change(keys []string, decide func([]string) []Row) error {
	texts, _ := m.Read(keys)
	for _, r := range decide(texts) {
		m[r.Key] = r.Text
		if r.Text == "" {
			delete(m, r.Key)
		}
	}
	return nil
}

// Get implements Storage.
func (m Memory) Get(key string) (string, error) { return m[key], nil }

// Set implements Storage.
func (m Memory) Set(key, value string) error {
	m[key] = value
	return nil
}

// Delete implements Storage.
func (m Memory) Delete(key string) error {
	delete(m, key)
	return nil
}

// Keys implements Storage.
func (m Memory) Keys(prefix string) ([]string, error) {
	var found []string
	for key := range m {
		if strings.HasPrefix(key, prefix) {
			found = append(found, key)
		}
	}
	return found, nil
}
