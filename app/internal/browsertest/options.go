//go:build unix

package browsertest

import (
	"strconv"

	"github.com/go-rod/rod/lib/proto"
)

// An Option changes the visitor from the default: English, light, with a mouse
// and a 1280×800 window.
type Option func(*visitor)

type visitor struct {
	lang, userAgent string
	width, height   int
	media           map[string]string
	scripts         []string
	expected        []string
	touch           bool
	silent          bool
	warm            bool
	noWait          bool
	noScript        bool
	ownProfile      bool
	device          *Device
}

// Lang sets the browser's languages, such as "zh-CN" or "fr,zh-TW".
func Lang(tags string) Option { return func(v *visitor) { v.lang = tags } }

// UserAgent sets the name that the browser gives.
func UserAgent(name string) Option { return func(v *visitor) { v.userAgent = name } }

// Viewport sets the window's size in CSS pixels.
func Viewport(width, height int) Option {
	return func(v *visitor) { v.width, v.height = width, height }
}

// Touch makes the device a phone or tablet, with a touch screen and no mouse.
func Touch() Option { return func(v *visitor) { v.touch = true } }

// Dark makes the system's colour scheme dark.
func Dark() Option { return Media("prefers-color-scheme", "dark") }

// Media sets a CSS media feature, such as "forced-colors" to "active".
func Media(feature, value string) Option { return func(v *visitor) { v.media[feature] = value } }

// Before runs a script at every page load, ahead of the page's own.
func Before(script string) Option {
	return func(v *visitor) { v.scripts = append(v.scripts, script) }
}

// Expect allows the page errors whose text contains part.
func Expect(part string) Option {
	return func(v *visitor) { v.expected = append(v.expected, part) }
}

// NoWait makes page loads return without waiting for html[data-ready].
func NoWait() Option { return func(v *visitor) { v.noWait = true } }

// NoScript turns JavaScript off. It implies [NoWait].
func NoScript() Option { return func(v *visitor) { v.noScript, v.noWait = true, true } }

// NotIncognito uses the browser's real profile, whose storage and HTTP cache are
// on disk. The host's port still keeps the test's storage apart.
func NotIncognito() Option { return func(v *visitor) { v.ownProfile = true } }

// reportViolations turns a breach of the content security policy into a page error.
const reportViolations = `addEventListener("securitypolicyviolation", (e) =>
	reportError(new Error("the content security policy's " + e.violatedDirective + " blocked " + e.blockedURI)))`

// A command is one call of the DevTools protocol.
type command interface{ Call(proto.Client) error }

// commands returns what makes a new tab this visitor's.
func (v *visitor) commands() []command {
	var media proto.EmulationSetEmulatedMedia
	for feature, value := range v.media {
		media.Features = append(media.Features, &proto.EmulationMediaFeature{Name: feature, Value: value})
	}
	commands := []command{
		media,
		proto.EmulationSetUserAgentOverride{UserAgent: v.userAgent, AcceptLanguage: v.lang},
		proto.EmulationSetDeviceMetricsOverride{Width: v.width, Height: v.height, DeviceScaleFactor: 1, Mobile: v.touch},
		proto.EmulationSetFocusEmulationEnabled{Enabled: true},
		proto.EmulationSetScriptExecutionDisabled{Value: v.noScript},
	}
	if v.touch {
		commands = append(commands, proto.EmulationSetTouchEmulationEnabled{Enabled: true})
	}
	return commands
}

// first returns a script's expression for the first element that matches selector.
func first(selector string) string { return "document.querySelector(" + strconv.Quote(selector) + ")" }
