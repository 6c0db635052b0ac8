package platform

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/rules/diag"
	"sanqi/rules/progress"
)

// A File is one that the user opened or dropped, or is offered.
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
func (f File) Read(limit int) ([]byte, error) { return f.readStart(limit+1, nil) }

// readStart returns the first so many bytes of f, or as many as it has. It blocks as Await does.
func (f File) readStart(size int, report progress.Func) ([]byte, error) {
	data := make([]byte, min(size, f.Size()))
	for at := 0; at < len(data); at += filePart {
		report.Report(at, len(data))
		buffer, err := Await(f.value.Call("slice", at, min(at+filePart, len(data))).Call("arrayBuffer"))
		if err != nil {
			return nil, diag.New("browser.unreadable-file")
		}
		app.CopyBytesToGo(data[at:], app.Window().Get("Uint8Array").New(buffer))
	}
	return data, nil
}

// ReadChecked returns the contents of f, unless a check of its first so many bytes and its size refuses it.
// It then returns those bytes. It blocks as Await does.
func (f File) ReadChecked(startSize int, check func(start []byte, size int) error, report progress.Func) ([]byte, error) {
	start, err := f.readStart(startSize, nil)
	if err == nil {
		err = check(start, f.Size())
	}
	if err != nil || len(start) == f.Size() {
		return start, err
	}
	return f.readStart(f.Size(), report)
}

// OnLaunch calls open whenever the system hands the installed app a file. It must not block.
func OnLaunch(open func(File)) {
	queue := app.Window().Get("launchQueue")
	if !queue.Truthy() {
		return
	}
	// Chrome hands over the last file again after a reload, when the user already has it.
	visits := app.Window().Get("performance").Call("getEntriesByType", "navigation")
	repeated := visits.Length() > 0 && visits.Index(0).Get("type").String() == "reload"
	if repeated {
		time.AfterFunc(time.Second, func() { repeated = false })
	}
	queue.Call("setConsumer", app.FuncOf(func(_ app.Value, args []app.Value) any {
		if handles := args[0].Get("files"); handles.Length() > 0 && !repeated {
			go func() {
				if file, err := Await(handles.Index(0).Call("getFile")); err == nil {
					open(File{file})
				}
			}()
		}
		return nil
	}))
}
