package net

import (
	"bytes"
	"encoding/binary"
	"math"
)

// A packedRow is a Row in a file: each weight is a whole number of steps.
type packedRow struct {
	Step  float32
	Steps [Width]int8
}

// Pack returns rows as the bytes of a file, in a quarter of their size.
func Pack(rows []Row) []byte {
	packed := make([]packedRow, len(rows))
	for i, row := range rows {
		for _, weight := range row {
			packed[i].Step = max(packed[i].Step, weight/math.MaxInt8, -weight/math.MaxInt8)
		}
		for j, weight := range row {
			if weight != 0 {
				packed[i].Steps[j] = int8(math.Round(float64(weight / packed[i].Step)))
			}
		}
	}
	data, _ := binary.Append(nil, binary.LittleEndian, packed) // its type has a fixed size
	return data
}

// Unpack fills rows from what Pack returned. It reports false if that has another number of them.
func Unpack(data []byte, rows []Row) bool {
	packed := make([]packedRow, len(rows))
	if len(data) != binary.Size(packed) || binary.Read(bytes.NewReader(data), binary.LittleEndian, packed) != nil {
		return false
	}
	for i, row := range packed {
		for j, steps := range row.Steps {
			rows[i][j] = float32(steps) * row.Step
		}
	}
	return true
}
