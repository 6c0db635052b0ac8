package platform

import (
	"image"
	"math"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/rules/diag"
)

// IsPicture reports whether the system takes f for a picture.
func (f File) IsPicture() bool { return strings.HasPrefix(f.value.Get("type").String(), "image/") }

// Pixels decodes a picture, on white, and shrinks it until no side is longer than longest. The browser
// knows its size from its header, so check can refuse it before it is decoded. It blocks as Await does.
func (f File) Pixels(longest int, check func(width, height int) error) (*image.RGBA, error) {
	element, loaded := app.Window().Get("Image").New(), make(chan bool, 1)
	defer Listen(element, "load", func(app.Event) { loaded <- true })()
	defer Listen(element, "error", func(app.Event) { loaded <- false })()
	element.Set("src", f.url())
	if !<-loaded {
		return nil, diag.New("browser.no-picture", f.Name())
	}
	width, height := element.Get("naturalWidth").Int(), element.Get("naturalHeight").Int()
	if err := check(width, height); err != nil {
		return nil, err
	}
	scale := min(1, float64(longest)/float64(max(width, height)))
	width, height = int(math.Ceil(float64(width)*scale)), int(math.Ceil(float64(height)*scale))
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	err := Try(func() {
		canvas := newCanvas(width, height)
		canvas.Set("fillStyle", "white")
		canvas.Call("fillRect", 0, 0, width, height)
		canvas.Set("imageSmoothingQuality", "high")
		canvas.Call("drawImage", element, 0, 0, width, height)
		app.CopyBytesToGo(img.Pix, canvas.Call("getImageData", 0, 0, width, height).Get("data"))
	})
	return img, err
}

// DataURL returns an address that holds a picture, as a JPEG.
func DataURL(img *image.RGBA) string {
	canvas := newCanvas(img.Rect.Dx(), img.Rect.Dy())
	pixels := canvas.Call("createImageData", img.Rect.Dx(), img.Rect.Dy())
	app.CopyBytesToJS(pixels.Get("data"), img.Pix)
	canvas.Call("putImageData", pixels, 0, 0)
	return canvas.Get("canvas").Call("toDataURL", "image/jpeg", 0.8).String()
}

// newCanvas returns the drawing context of a new canvas.
func newCanvas(width, height int) app.Value {
	canvas := Document().Call("createElement", "canvas")
	canvas.Set("width", width)
	canvas.Set("height", height)
	return canvas.Call("getContext", "2d")
}

// CanPastePicture reports whether the page may ask for the clipboard's contents. On plain http it may not.
func CanPastePicture() bool {
	if !app.IsClient {
		return false
	}
	clipboard := app.Window().Get("navigator").Get("clipboard")
	return clipboard.Truthy() && clipboard.Get("read").Truthy()
}

// PastePicture returns the picture on the clipboard, if there is one and the user lets it be read. It blocks as Await does.
func PastePicture() (File, bool) {
	items, err := Await(app.Window().Get("navigator").Get("clipboard").Call("read"))
	if err != nil || items.Length() == 0 {
		return File{}, false
	}
	png, err := Await(items.Index(0).Call("getType", "image/png"))
	if err != nil {
		return File{}, false
	}
	return newFile("clipboard.png", "image/png", png), true
}
