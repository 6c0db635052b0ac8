package main

import (
	"fmt"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/picture"
)

// runPictureGomoku prints the position in a screenshot. One that is not sure is printed too, and is a failure.
func runPictureGomoku(c *call) error {
	names, err := c.parse(0, 1)
	if err != nil {
		return err
	}
	file, err := c.read(picture.MaxBytes, names...)
	if err != nil {
		return err
	}
	c.mayBeUTF16 = false // a picture is no text
	img, err := decodePicture(file)
	if err != nil {
		return err
	}
	grid, found := picture.Find(img)
	if !found {
		return diag.New("terminal.picture.no-board", gomoku.MinSize, gomoku.MaxSize)
	}
	reading := picture.Read(img, grid)
	fmt.Fprintln(c.stdout, reading.Board.String(), gomoku.StoneOf(reading.Board.Turn()))
	if reading.Doubtful {
		c.fail(diag.New("terminal.picture.doubtful"))
	}
	if len(reading.Unsure) > 0 {
		var points []string
		for _, p := range reading.Unsure {
			points = append(points, p.String())
		}
		c.fail(diag.New("terminal.picture.unsure", strings.Join(points, " ")))
	}
	return nil
}
