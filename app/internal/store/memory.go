package store

import "strings"

// Memory is a Backend for tests.
type Memory map[string]string

// Get implements Backend.
func (m Memory) Get(key string) (string, error) { return m[key], nil }

// Set implements Backend.
func (m Memory) Set(key, value string) error {
	m[key] = value
	return nil
}

// Delete implements Backend.
func (m Memory) Delete(key string) error {
	delete(m, key)
	return nil
}

// Keys implements Backend.
func (m Memory) Keys(prefix string) ([]string, error) {
	var found []string
	for key := range m {
		if strings.HasPrefix(key, prefix) {
			found = append(found, key)
		}
	}
	return found, nil
}
