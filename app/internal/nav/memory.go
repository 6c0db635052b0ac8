package nav

// Memory is a History for tests.
type Memory struct {
	Fragments []string    // oldest first; the last is in the address bar
	notes     []string    // one for each of them
	ahead     [][2]string // the fragment and the note of each entry that Back has left, the nearest last
	changed   func()
}

// UseMemory starts afresh at a fragment, in a History that it returns.
func UseMemory(fragment string) *Memory {
	m := new(Memory)
	m.add(fragment, "")
	Use(m)
	Watch(func() {})
	return m
}

func (m *Memory) add(fragment, note string) {
	m.Fragments, m.notes = append(m.Fragments, fragment), append(m.notes, note)
}

func (m *Memory) drop() {
	m.Fragments, m.notes = m.Fragments[:len(m.Fragments)-1], m.notes[:len(m.notes)-1]
}

// Fragment implements History.
func (m *Memory) Fragment() string { return m.Fragments[len(m.Fragments)-1] }

// Note implements History.
func (m *Memory) Note() string { return m.notes[len(m.notes)-1] }

// Push implements History.
func (m *Memory) Push(fragment, note string) {
	m.add(fragment, note)
	m.ahead = nil
}

// Replace implements History.
func (m *Memory) Replace(fragment, note string) {
	m.drop()
	m.add(fragment, note)
}

// Page implements History.
func (*Memory) Page() string { return "https://example.com/" }

// OnChange implements History.
func (m *Memory) OnChange(f func()) { m.changed = f }

// Back implements History.
func (m *Memory) Back() {
	if len(m.Fragments) > 1 {
		m.ahead = append(m.ahead, [2]string{m.Fragment(), m.Note()})
		m.drop()
		m.changed()
	}
}

// Forward does what the browser's button does.
func (m *Memory) Forward() {
	if last := len(m.ahead) - 1; last >= 0 {
		m.add(m.ahead[last][0], m.ahead[last][1])
		m.ahead = m.ahead[:last]
		m.changed()
	}
}
