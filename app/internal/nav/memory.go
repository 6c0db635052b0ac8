package nav

// Memory is a History for tests.
type Memory struct {
	Fragments []string // oldest first; the last is in the address bar
	changed   func()
}

// UseMemory starts afresh at a fragment, in a History that it returns.
func UseMemory(fragment string) *Memory {
	m := &Memory{Fragments: []string{fragment}}
	Use(m)
	Watch(func() {})
	return m
}

// Fragment implements History.
func (m *Memory) Fragment() string { return m.Fragments[len(m.Fragments)-1] }

// Push implements History.
func (m *Memory) Push(fragment string) { m.Fragments = append(m.Fragments, fragment) }

// Replace implements History.
func (m *Memory) Replace(fragment string) { m.Fragments[len(m.Fragments)-1] = fragment }

// Page implements History.
func (*Memory) Page() string { return "https://example.com/" }

// OnChange implements History.
func (m *Memory) OnChange(f func()) { m.changed = f }

// Back does what the browser's button does.
func (m *Memory) Back() {
	m.Fragments = m.Fragments[:len(m.Fragments)-1]
	m.changed()
}
