package platform

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/rules/diag"
)

// A File is one that the user opened or dropped.
type File struct{ value app.Value }

// FirstFile returns the first file of a file input or of a drop's dataTransfer.
func FirstFile(holder app.Value) (File, bool) {
	if !holder.Truthy() || !holder.Get("files").Truthy() || holder.Get("files").Length() == 0 {
		return File{}, false
	}
	return File{holder.Get("files").Index(0)}, true
}

// Name returns the name of f, without a folder.
func (f File) Name() string { return f.value.Get("name").String() }

// Size returns the length of f in bytes, without reading it.
func (f File) Size() int { return f.value.Get("size").Int() }

// Read returns the contents of f, but no more than limit+1 bytes: enough for a
// reader with that limit to refuse it. It blocks as Await does.
func (f File) Read(limit int) ([]byte, error) {
	buffer, err := Await(f.value.Call("slice", 0, limit+1).Call("arrayBuffer"))
	if err != nil {
		return nil, diag.New("browser.unreadable-file")
	}
	array := app.Window().Get("Uint8Array").New(buffer)
	data := make([]byte, array.Length())
	app.CopyBytesToGo(data, array)
	return data, nil
}

// Download hands text to the user as a file.
func Download(name, mediaType, text string) { download(name, blob(mediaType, text)) }

// DownloadBytes hands binary data to the user as a file.
func DownloadBytes(name string, data []byte) {
	array := app.Window().Get("Uint8Array").New(len(data))
	app.CopyBytesToJS(array, data)
	download(name, app.Window().Get("Blob").New(app.Window().Get("Array").Call("of", array), map[string]any{"type": "application/octet-stream"}))
}

// DownloadPNG draws an SVG document at its own size and hands it to the user
// as a picture. It blocks as Await does.
func DownloadPNG(name, svg string) error {
	url := objectURL(blob("image/svg+xml", svg))
	image := app.Window().Get("Image").New()
	image.Set("src", url)
	if _, err := Await(image.Call("decode")); err != nil {
		return err
	}
	canvas := app.Window().Get("OffscreenCanvas").New(image.Get("width"), image.Get("height"))
	canvas.Call("getContext", "2d").Call("drawImage", image, 0, 0)
	png, err := Await(canvas.Call("convertToBlob"))
	if err == nil {
		download(name, png)
	}
	return err
}

func blob(mediaType, text string) app.Value {
	return app.Window().Get("Blob").New([]any{text}, map[string]any{"type": mediaType})
}

// objectURL gives a blob an address for long enough to be loaded or saved.
func objectURL(blob app.Value) string {
	url := app.Window().Get("URL").Call("createObjectURL", blob).String()
	time.AfterFunc(time.Minute, func() { app.Window().Get("URL").Call("revokeObjectURL", url) })
	return url
}

func download(name string, blob app.Value) {
	link := Document().Call("createElement", "a")
	link.Set("href", objectURL(blob))
	link.Set("download", name)
	link.Call("click")
}
