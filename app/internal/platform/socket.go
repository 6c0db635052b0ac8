package platform

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A Socket is a WebSocket that carries bytes.
type Socket struct {
	socket    app.Value // nil if the browser refused to make it
	listeners Listeners
}

// Dial opens a WebSocket. An address without a scheme is a name beside the page. It calls the
// handlers as Listen does, and closed also if the browser refuses the address.
func Dial(address, protocol string, opened func(), received func([]byte), closed func()) *Socket {
	s := &Socket{}
	err := Try(func() {
		whole := app.Window().Get("URL").New(address, Document().Get("baseURI")).Get("href").String()
		if rest, isPage := strings.CutPrefix(whole, "http"); isPage {
			whole = "ws" + rest
		}
		s.socket = app.Window().Get("WebSocket").New(whole, protocol)
	})
	if err != nil {
		closed()
		return s
	}
	s.socket.Set("binaryType", "arraybuffer")
	s.listeners.Add(s.socket, "open", func(app.Event) { opened() })
	s.listeners.Add(s.socket, "close", func(app.Event) { closed() })
	s.listeners.Add(s.socket, "message", func(e app.Event) {
		if buffer := e.Get("data"); buffer.Type() == app.TypeObject {
			received(bytesOf(buffer))
		}
	})
	return s
}

// Send may be called once the socket has opened. After it has closed, the data is dropped.
func (s *Socket) Send(data []byte) {
	if s.socket.Get("readyState").Equal(s.socket.Get("OPEN")) {
		s.socket.Call("send", arrayOf(data))
	}
}

// Close ends the socket, which reports nothing more.
func (s *Socket) Close() {
	s.listeners.Stop()
	if s.socket != nil {
		s.socket.Call("close")
	}
}
