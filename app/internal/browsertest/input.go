//go:build unix

package browsertest

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"github.com/ysmood/gson"
)

// Hover moves the mouse to the first match of selector.
func (p *Page) Hover(selector string) {
	p.t.Helper()
	x, y := p.Centre(selector)
	p.do("moving to "+selector, proto.InputDispatchMouseEvent{Type: proto.InputDispatchMouseEventTypeMouseMoved, X: x, Y: y})
}

// Click clicks the first match of each selector in turn, with the mouse.
func (p *Page) Click(selectors ...string) {
	p.t.Helper()
	for _, selector := range selectors {
		p.hit(selector, p.clickAt)
	}
}

func (p *Page) clickAt(x, y float64) {
	p.t.Helper()
	button := func(event proto.InputDispatchMouseEventType) command {
		return proto.InputDispatchMouseEvent{Type: event, X: x, Y: y, Button: proto.InputMouseButtonLeft, ClickCount: 1}
	}
	p.do("clicking",
		proto.InputDispatchMouseEvent{Type: proto.InputDispatchMouseEventTypeMouseMoved, X: x, Y: y},
		button(proto.InputDispatchMouseEventTypeMousePressed),
		button(proto.InputDispatchMouseEventTypeMouseReleased))
}

// Tap touches the first match of each selector in turn. It needs [Touch].
func (p *Page) Tap(selectors ...string) {
	p.t.Helper()
	for _, selector := range selectors {
		p.hit(selector, p.touchAt)
	}
}

func (p *Page) touchAt(x, y float64) {
	p.t.Helper()
	p.do("touching",
		proto.InputDispatchTouchEvent{Type: proto.InputDispatchTouchEventTypeTouchStart, TouchPoints: []*proto.InputTouchPoint{{X: x, Y: y}}},
		proto.InputDispatchTouchEvent{Type: proto.InputDispatchTouchEventTypeTouchEnd, TouchPoints: []*proto.InputTouchPoint{}})
}

// DoubleTap presses the first match of selector twice, as [Page.DoubleTapAt] does.
func (p *Page) DoubleTap(selector string, between func()) {
	p.t.Helper()
	x, y := p.Centre(selector)
	p.DoubleTapAt(x, y, between)
}

// DoubleTapAt presses a spot twice: with a finger under [Touch], and else with
// the mouse. It calls between, unless that is nil, after the first. However long
// that takes, the events say that the second came at once.
func (p *Page) DoubleTapAt(x, y float64, between func()) {
	p.t.Helper()
	start := time.Now()
	p.tapAt(x, y, start, 1)
	if between != nil {
		between()
	}
	p.tapAt(x, y, start.Add(time.Millisecond), 2)
}

// TapAt presses a spot once, whatever is there: with a finger under [Touch], and else with the mouse.
func (p *Page) TapAt(x, y float64) {
	p.t.Helper()
	p.tapAt(x, y, time.Now(), 1)
}

func (p *Page) tapAt(x, y float64, when time.Time, count int) {
	p.t.Helper()
	at := proto.TimeSinceEpoch(float64(when.UnixMicro()) / 1e6)
	if p.visitor.touch {
		p.do("tapping",
			proto.InputDispatchTouchEvent{Type: proto.InputDispatchTouchEventTypeTouchStart, Timestamp: at, TouchPoints: []*proto.InputTouchPoint{{X: x, Y: y}}},
			proto.InputDispatchTouchEvent{Type: proto.InputDispatchTouchEventTypeTouchEnd, Timestamp: at, TouchPoints: []*proto.InputTouchPoint{}})
		return
	}
	for _, event := range []proto.InputDispatchMouseEventType{proto.InputDispatchMouseEventTypeMousePressed, proto.InputDispatchMouseEventTypeMouseReleased} {
		p.do("clicking", proto.InputDispatchMouseEvent{Type: event, Timestamp: at, X: x, Y: y, Button: proto.InputMouseButtonLeft, ClickCount: count})
	}
}

// Slide puts a finger on from, moves it over each of via, and lifts it. It needs [Touch].
func (p *Page) Slide(from string, via ...string) {
	p.t.Helper()
	event := proto.InputDispatchTouchEventTypeTouchStart
	for _, selector := range append([]string{from}, via...) {
		x, y := p.Centre(selector)
		p.do("touching "+selector, proto.InputDispatchTouchEvent{Type: event, TouchPoints: []*proto.InputTouchPoint{{X: x, Y: y}}})
		event = proto.InputDispatchTouchEventTypeTouchMove
	}
	p.do("lifting the finger", proto.InputDispatchTouchEvent{Type: proto.InputDispatchTouchEventTypeTouchEnd, TouchPoints: []*proto.InputTouchPoint{}})
}

// Drag moves a finger from one spot of the window to another.
func (p *Page) Drag(fromX, fromY, toX, toY float64) {
	p.t.Helper()
	p.do("dragging",
		proto.InputDispatchTouchEvent{Type: proto.InputDispatchTouchEventTypeTouchStart, TouchPoints: []*proto.InputTouchPoint{{X: fromX, Y: fromY}}},
		proto.InputDispatchTouchEvent{Type: proto.InputDispatchTouchEventTypeTouchMove, TouchPoints: []*proto.InputTouchPoint{{X: toX, Y: toY}}},
		proto.InputDispatchTouchEvent{Type: proto.InputDispatchTouchEventTypeTouchEnd, TouchPoints: []*proto.InputTouchPoint{}},
	)
}

// Focus gives the keyboard to the first match of selector.
func (p *Page) Focus(selector string) {
	p.t.Helper()
	p.await(selector+" to take the focus", "(e => (e.focus(), e === document.activeElement))("+first(selector)+")", gson.JSON.Bool)
}

var namedKeys = map[string]input.Key{
	"ArrowDown": input.ArrowDown, "ArrowLeft": input.ArrowLeft, "ArrowRight": input.ArrowRight, "ArrowUp": input.ArrowUp,
	"Backspace": input.Backspace, "Delete": input.Delete, "Enter": input.Enter, "Escape": input.Escape,
	"End": input.End, "Home": input.Home, "PageDown": input.PageDown, "PageUp": input.PageUp,
	"Space": input.Space, "Tab": input.Tab,
	"Alt": input.AltLeft, "Control": input.ControlLeft, "Meta": input.MetaLeft, "Shift": input.ShiftLeft,
}

// Press presses keys in turn. A key is an ASCII character or a name such as
// "Enter", "Space" or "ArrowLeft", perhaps after modifiers: "Shift+Tab".
func (p *Page) Press(keys ...string) {
	p.t.Helper()
	for _, chord := range keys {
		names := []string{chord}
		if len(chord) > 1 {
			names = strings.Split(chord, "+")
		}
		actions := p.Rod.KeyActions()
		for _, name := range names {
			key, ok := namedKeys[name]
			if len(name) == 1 {
				key = input.Key(name[0])
			} else if !ok {
				p.t.Fatalf("there is no key %q", name)
			}
			actions.Press(key)
		}
		check(p.t, "pressing "+chord, actions.Do())
	}
}

// Type presses the key of each character of an ASCII text.
func (p *Page) Type(text string) {
	p.t.Helper()
	p.Press(strings.Split(text, "")...)
}

// Fill replaces the value of a textarea, input or select at once, as pasting would.
func (p *Page) Fill(selector, value string) {
	p.t.Helper()
	p.WaitFor(selector)
	quoted, _ := json.Marshal(value) // Every string can be encoded.
	_, err := p.eval(fmt.Sprintf(`(e => {
		e.value = %s;
		for (const type of ["input", "change"]) e.dispatchEvent(new Event(type, { bubbles: true }));
	})(%s)`, quoted, first(selector)))
	check(p.t, "filling "+selector, err)
}

// Upload chooses a file of that name and content in a file input.
func (p *Page) Upload(selector, name string, content []byte) {
	p.t.Helper()
	file := filepath.Join(tempDir(p.t), name)
	check(p.t, "writing "+name, os.WriteFile(file, content, 0o644))
	p.WaitFor(selector)
	field, err := proto.RuntimeEvaluate{Expression: first(selector)}.Call(p.Rod)
	check(p.t, "finding "+selector, err)
	p.do("choosing "+name, proto.DOMSetFileInputFiles{Files: []string{file}, ObjectID: field.Result.ObjectID})
}

// Download clicks the first match of selector and returns the file that this saves.
func (p *Page) Download(selector string) (name string, content []byte) {
	p.t.Helper()
	dir := tempDir(p.t)
	check(p.t, "allowing downloads", proto.BrowserSetDownloadBehavior{
		Behavior: proto.BrowserSetDownloadBehaviorBehaviorAllow, BrowserContextID: p.profile.BrowserContextID, DownloadPath: dir,
	}.Call(p.profile))
	page := p.Rod.Timeout(patience)
	defer page.CancelTimeout()
	done := false
	wait := page.EachEvent(func(e *proto.PageDownloadProgress) bool {
		done = e.State == proto.PageDownloadProgressStateCompleted
		return e.State != proto.PageDownloadProgressStateInProgress
	})
	p.Click(selector)
	wait()
	saved, err := os.ReadDir(dir)
	if !done || err != nil || len(saved) != 1 {
		p.t.Fatalf("clicking %s did not download one file: got %v, %v", selector, saved, err)
	}
	content, err = os.ReadFile(filepath.Join(dir, saved[0].Name()))
	check(p.t, "reading the download", err)
	return saved[0].Name(), content
}
