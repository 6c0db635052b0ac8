package sound

import "math"

const sampleRate = 32000 // a second

// A partial is one of the frequencies at which a struck thing rings.
type partial struct {
	ratio float64 // of its frequency to the note's
	level float64
	life  float64 // as a share of the note's length
}

// The things that are struck. Those of a board ring briefly and out of tune.
var (
	slate = []partial{{1, 0.8, 1}, {2.37, 0.7, 0.6}, {4.13, 0.9, 0.35}, {6.71, 0.7, 0.22}, {10.3, 0.4, 0.12}}
	wood  = []partial{{1, 1, 1}, {1.83, 0.7, 0.7}, {3.09, 0.5, 0.4}, {5.27, 0.25, 0.2}}
	bar   = []partial{{1, 1, 1}, {2, 0.3, 0.6}, {3, 0.12, 0.35}, {4.02, 0.1, 0.15}}
)

// A note is one stroke. Its times are in seconds.
type note struct {
	start, length float64
	hertz, level  float64
	thing         []partial
}

// A recipe says how a Sound is made.
type recipe struct {
	peak  float64 // its largest sample, of at most 1
	notes []note
	buzz  []any // milliseconds on, off, on…; nil for what happens at every move
}

// The tunes keep to the pentatonic scale on D. A phone's speaker gives little below 300 Hz.
var recipes = [count]recipe{
	Stone:   {0.55, []note{{0, 0.11, 520, 1, slate}, {0.019, 0.06, 610, 0.16, slate}}, nil},
	Move:    {0.45, []note{{0, 0.13, 370, 1, wood}}, nil},
	Capture: {0.7, []note{{0, 0.12, 680, 0.8, slate}, {0, 0.24, 230, 1, wood}, {0.085, 0.14, 430, 0.6, wood}, {0.15, 0.12, 340, 0.35, wood}}, []any{30}},
	Refused: {0.32, []note{{0, 0.14, 311, 1, bar}, {0.1, 0.2, 294, 1, bar}}, []any{15, 70, 15}},
	LowTime: {0.36, []note{{0, 0.14, 1175, 1, bar}, {0.16, 0.14, 1175, 1, bar}, {0.32, 0.22, 1175, 1, bar}}, []any{40, 120, 40, 120, 40}},
	Win:     {0.45, []note{{0, 0.45, 587, 0.8, bar}, {0.1, 0.45, 740, 0.8, bar}, {0.2, 0.5, 880, 0.85, bar}, {0.32, 0.65, 1175, 1, bar}, {0.32, 0.65, 587, 0.4, bar}}, []any{30, 70, 30, 70, 90}},
	Loss:    {0.36, []note{{0, 0.5, 494, 1, bar}, {0.18, 0.5, 370, 0.9, bar}, {0.36, 0.6, 247, 1, bar}}, []any{140}},
	Draw:    {0.36, []note{{0, 0.45, 440, 1, bar}, {0.2, 0.6, 440, 0.9, bar}, {0.2, 0.6, 659, 0.4, bar}}, []any{50, 150, 50}},
}

// samples returns the sound's waveform, which begins and ends in silence.
func (s Sound) samples() []float32 {
	r, seconds := &recipes[s], 0.0
	for _, n := range r.notes {
		seconds = max(seconds, n.start+n.length)
	}
	wave := make([]float32, int(seconds*sampleRate)+2)
	for _, n := range r.notes {
		for _, p := range n.thing {
			from := int(n.start * sampleRate)
			ring(wave[from:from+int(n.length*p.life*sampleRate)], n.hertz*p.ratio, n.level*p.level)
		}
	}
	var peak float32
	for _, sample := range wave {
		peak = max(peak, sample, -sample)
	}
	for i := range wave {
		wave[i] *= float32(r.peak) / peak
	}
	return wave
}

// ring adds a sine that swells for a millisecond, and dies away to nothing at the end of wave.
func ring(wave []float32, hertz, level float64) {
	const attack, fading = sampleRate / 1000, 4.5 // the level falls by e to this power
	length := float64(len(wave))
	// A point that turns about the origin gives the sine, for far less than a call to Sin for each sample.
	turn, shrink := 2*math.Pi*hertz/sampleRate, 1-fading/length
	cos, sin := shrink*math.Cos(turn), shrink*math.Sin(turn)
	x, y := level, 0.0
	for i := range wave {
		envelope := 1 - float64(i)/length
		if i < attack {
			envelope *= float64(i) / attack
		}
		wave[i] += float32(y * envelope)
		x, y = x*cos-y*sin, x*sin+y*cos
	}
}
