package expert

import (
	"embed"
	"errors"
	"math/rand/v2"
	"sync"

	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine/internal/net"
)

// A Model holds all that the expert has learnt for some ways to play.
type Model struct {
	Rows          []net.Row // of which the others are parts
	Hints         []net.Row // a weight for each kind, at the start of each row
	Policy, Value net.Net
}

// NewModel returns one in which every weight is 0.
func NewModel() *Model {
	hints, policy, value := hintInputs.Rows, net.Size(policyInputs), net.Size(net.Schema{Rows: 2 * sideInputs.Rows})
	rows := make([]net.Row, hints+policy+value)
	return &Model{Rows: rows, Hints: rows[:hints], Policy: rows[hints:][:policy], Value: rows[hints+policy:]}
}

// Untrained returns a model from which learning can start.
func Untrained(random *rand.Rand) *Model {
	m := NewModel()
	m.Policy.Randomise(random)
	m.Value.Randomise(random)
	return m
}

// ReadModel reads what net.Pack made of a model's Rows.
func ReadModel(data []byte) (*Model, error) {
	m := NewModel()
	if !net.Unpack(data, m.Rows) {
		return nil, errors.New("expert: the weights are for other features")
	}
	return m, nil
}

//go:embed weights/*.bin
var weights embed.FS

func shipped(name string) func() *Model {
	return sync.OnceValue(func() *Model {
		data, _ := weights.ReadFile("weights/" + name + ".bin")
		m, err := ReadModel(data)
		if err != nil {
			panic(err)
		}
		return m
	})
}

var twoArmies, fourArmies, flip = shipped("two"), shipped("four"), shipped("flip")

// For returns the shipped model for some rules.
func For(rules junqi.Rules) *Model {
	switch {
	case rules.Mode == junqi.Flip:
		return flip()
	case rules.Board == junqi.Two:
		return twoArmies()
	}
	return fourArmies()
}
