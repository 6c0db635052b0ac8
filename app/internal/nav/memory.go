package nav

import "time"

// Memory is a History for tests, in which every travel arrives at once.
type Memory struct {
	Fragments []string // oldest first; the last is in the address bar
	entries   []Entry  // one for each of them, and then those that Back has left
	changed   func()
}

// UseMemory starts afresh at a fragment, in a History that it returns.
func UseMemory(fragment string) *Memory {
	m := new(Memory)
	m.Push(Entry{Fragment: fragment})
	Use(m)
	Watch(func() {})
	return m
}

// show makes an entry the current one.
func (m *Memory) show(index int) {
	m.Fragments = nil
	for _, e := range m.entries[:index+1] {
		m.Fragments = append(m.Fragments, e.Fragment)
	}
}

func (m *Memory) index() int { return len(m.Fragments) - 1 }

// Fragment returns what is in the address bar.
func (m *Memory) Fragment() string { return m.Entry().Fragment }

// Entry implements History.
func (m *Memory) Entry() Entry { return m.entries[m.index()] }

// Push implements History.
func (m *Memory) Push(e Entry) {
	m.entries = append(m.entries[:m.index()+1], e)
	m.show(m.index() + 1)
}

// Replace implements History.
func (m *Memory) Replace(e Entry) {
	m.entries[m.index()] = e
	m.show(m.index())
}

// Travel implements History.
func (m *Memory) Travel(steps int) {
	if to := m.index() + steps; to >= 0 && to < len(m.entries) {
		m.show(to)
		m.changed()
	}
}

// Back does what the browser's button does.
func (m *Memory) Back() { m.Travel(-1) }

// Forward does what the browser's button does.
func (m *Memory) Forward() { m.Travel(1) }

// Page implements History.
func (*Memory) Page() string { return "https://example.com/" }

// OnChange implements History.
func (m *Memory) OnChange(f func()) { m.changed = f }

// OnLink implements History. There are no links.
func (*Memory) OnLink(func(string) bool) {}

// After implements History. No time passes.
func (*Memory) After(d time.Duration, f func()) {
	if d == 0 {
		f()
	}
}
