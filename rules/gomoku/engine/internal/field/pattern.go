package field

// A Code holds one colour's shapes at a point, four bits for each direction.
// An occupied point has code 0.
type Code uint16

// Shape returns the shape in direction d, from 0 to 3.
func (c Code) Shape(d int) Shape { return Shape(c >> (4 * uint(d) & 15) & 15) }

// Patterns is the number of codes that differ other than by the order of
// their directions. PatternRoom is the next power of two, for tables that are
// indexed without a bounds check.
const (
	Patterns    = 3876
	PatternRoom = 4096
)

// A Threat is what a stone would achieve by all four of its shapes together.
type Threat uint8

// The threats, mildest first.
const (
	Quiet       Threat = iota
	DoubleThree        // two open threes
	Four               // a four that can be blocked
	FourThree          // a four and an open three
	Unstoppable        // an open four, or two fours
	Five
)

// A PatternTable numbers the patterns. It is shared and must not be changed.
type PatternTable struct {
	Of     [1 << 16]uint16       // the pattern of each code
	Shapes [PatternRoom][4]Shape // the shapes of each pattern, strongest first
	// LooksForbidden marks what may be forbidden to Black in Renju.
	LooksForbidden [PatternRoom]bool

	threat [2][PatternRoom]Threat // without and with forbidden points
}

// Table returns the table of patterns.
func Table() *PatternTable { return &patterns }

// patterns has a fixed address, which saves the hot loops a register and a check.
var patterns PatternTable

func init() {
	t, n := &patterns, uint16(0)
	// Swapping two shapes that are out of order gives a lower code, whose
	// pattern is already known.
	for code := range len(t.Of) {
		a, b, c, d := code&15, code>>4&15, code>>8&15, code>>12
		switch {
		case a < b:
			t.Of[code] = t.Of[b|a<<4|c<<8|d<<12]
		case b < c:
			t.Of[code] = t.Of[a|c<<4|b<<8|d<<12]
		case c < d:
			t.Of[code] = t.Of[a|b<<4|d<<8|c<<12]
		default:
			t.Of[code] = n
			t.describe(n, [4]Shape{Shape(a), Shape(b), Shape(c), Shape(d)})
			n++
		}
	}
}

func (t *PatternTable) describe(pattern uint16, shapes [4]Shape) {
	var count [Shapes]int
	for _, s := range shapes {
		count[s]++
	}
	fours := count[ClosedFour] + count[OpenFour]
	threes := count[OpenThree] + count[WideOpenThree]
	free := Quiet
	switch {
	case count[FiveInRow] > 0:
		free = Five
	case fours > 1 || count[OpenFour] > 0:
		free = Unstoppable
	case fours > 0 && threes > 0:
		free = FourThree
	case fours > 0:
		free = Four
	case threes > 1:
		free = DoubleThree
	}
	// A restricted player's threes may be false, so they promise nothing.
	bound := free
	foul := count[Foul] > 0 || fours > 1
	switch {
	case free == Five:
	case foul || free == DoubleThree:
		bound = Quiet
	case free == FourThree || threes > 1:
		bound = Four
	}
	t.Shapes[pattern] = shapes
	t.LooksForbidden[pattern] = free != Five && (foul || threes > 1)
	t.threat[0][pattern], t.threat[1][pattern] = free, bound
}
