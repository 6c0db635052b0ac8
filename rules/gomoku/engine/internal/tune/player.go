package main

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"sanqi/rules/gomoku/engine/internal/model"
	"sanqi/rules/gomoku/engine/internal/search"
)

// A player is one version of the engine, with its allowance for a move.
type player struct {
	*search.Searcher
	nodes int64
}

// newPlayer reads a list of differences from the shipped engine.
func newPlayer(spec string, nodes int64) (*player, error) {
	p := &player{Searcher: search.New(32<<20, nil), nodes: nodes}
	for setting := range strings.SplitSeq(spec, ",") {
		if setting == "-" {
			continue
		}
		if err := p.set(setting); err != nil {
			return nil, fmt.Errorf("%s: %w", setting, err)
		}
	}
	if p.Model == nil {
		p.Model = model.Shipped()
	}
	return p, nil
}

func (p *player) set(setting string) error {
	name, value, _ := strings.Cut(setting, "=")
	if name == "weights" {
		w, err := readWeights(value)
		if err == nil {
			p.Model = model.New(w)
		}
		return err
	}
	n, err := strconv.ParseInt(value, 10, 64)
	switch number := p.numbers().FieldByName(name); {
	case err != nil:
		return err
	case name == "nodes":
		p.nodes = n
	case number.IsValid():
		number.SetInt(n)
	default:
		return fmt.Errorf("no search number is called %s", name)
	}
	return nil
}

// numbers returns the player's search.Tuning, to be set field by field.
func (p *player) numbers() reflect.Value { return reflect.ValueOf(&p.Tuning).Elem() }
