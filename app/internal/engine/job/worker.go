package job

// A Worker carries out one request at a time.
type Worker interface {
	// Ask stops the request before, and calls onReply with each reply: later, in the
	// goroutine of the screen that has asked, and never after stop.
	Ask(r Request, onReply func(Reply)) (stop func())
}
