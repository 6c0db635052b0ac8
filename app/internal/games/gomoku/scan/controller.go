// Package scan is the screen that reads a Gomoku board from a picture, and lets the user
// check and correct it. A Controller holds all that the screen knows, and a Screen draws it.
package scan

import (
	"image"

	"sanqi/app/internal/nav"
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku/picture"
)

// shownSide is about how many pixels wide the board's part of a picture is kept.
const shownSide = 900

// shortestSide is the fewest pixels in which a board could be told.
const shortestSide = 40

// lastRead is the picture from which the newest result was read. It outlasts
// the visit, so that a user who comes back can still move the corners.
var lastRead struct {
	pixels *image.RGBA
	grid   picture.Grid
	shown  string // the result's Picture
}

// A File is a picture that has not been decoded, such as a platform.File.
type File interface {
	Size() int
	Pixels(longest int, check func(width, height int) error) (*image.RGBA, error)
}

// A Controller is one visit to the screen, without the drawing. The result is kept with the
// entry in the browser's history, so it outlasts a reload and Back. The picture is stored nowhere.
type Controller struct {
	dataURL func(*image.RGBA) string

	corners *corners // nil unless the user is placing them
	result  *result  // nil until a picture is read
	problem error
}

// NewController takes up the result that was left at this entry of the history, if any.
func NewController(dataURL func(*image.RGBA) string) *Controller {
	return &Controller{dataURL: dataURL, result: parseResult(nav.Note())}
}

// Open reads a picture, and waits for the browser to decode it. The result
// stays until there is a new one, so a wrong file loses nothing.
func (c *Controller) Open(file File) {
	pixels, err := decode(file)
	c.problem = err
	if err != nil {
		return
	}
	if grid, found := picture.Find(pixels); found {
		c.read(pixels, grid)
	} else {
		c.corners = &corners{Grid: middleGrid(pixels.Rect.Size()), pixels: pixels, picture: c.dataURL(pixels), notFound: true}
	}
}

func decode(file File) (*image.RGBA, error) {
	if file.Size() > picture.MaxBytes {
		return nil, diag.New("scan.too-long", picture.MaxBytes>>20)
	}
	return file.Pixels(picture.WorkingSide, func(width, height int) error {
		if width*height > picture.MaxPixels {
			return diag.New("scan.too-large", width, height, picture.MaxPixels/1_000_000)
		}
		if min(width, height) < shortestSide {
			return diag.New("scan.too-small", width, height)
		}
		return nil
	})
}

func (c *Controller) read(pixels *image.RGBA, grid picture.Grid) {
	r := picture.Read(pixels, grid)
	straight := picture.Straighten(pixels, r.Grid, shownSide/r.Grid.Size)
	c.corners, c.problem = nil, nil
	c.result = &result{Stones: r.Board.String(), Unsure: r.Unsure, Doubtful: r.Doubtful, Picture: c.dataURL(straight)}
	lastRead.pixels, lastRead.grid, lastRead.shown = pixels, r.Grid, c.result.Picture
	c.keep()
}

func (c *Controller) keep() { nav.SetNote(c.result.String()) }

// HasPicture reports whether the whole picture of the result is still at hand. After a reload it is not.
func (c *Controller) HasPicture() bool { return c.result.Picture == lastRead.shown }

// PlaceCorners shows the whole picture, for the user to lay the grid over it.
func (c *Controller) PlaceCorners() {
	c.corners = &corners{Grid: lastRead.grid, pixels: lastRead.pixels, picture: c.dataURL(lastRead.pixels)}
	c.problem = nil
}

// ReadAtCorners reads the picture on the grid that the user has laid.
func (c *Controller) ReadAtCorners() {
	if c.corners != nil { // it is nil for a second click within one frame
		c.read(c.corners.pixels, c.corners.Grid)
	}
}

// CancelCorners returns to the result as it was, if there is one.
func (c *Controller) CancelCorners() { c.corners, c.problem = nil, nil }

// Correct changes what stands on a point.
func (c *Controller) Correct(p game.Point) {
	c.result.correct(p)
	c.problem = nil
	c.keep()
}

// SwapColours gives each stone the other colour.
func (c *Controller) SwapColours() {
	c.result.swapColours()
	c.keep()
}
