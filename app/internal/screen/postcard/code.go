package postcard

import (
	"fmt"

	"sanqi/app/internal/ui"
)

// The sizes of a code with its margin, in the picture's pixels. docs/figures.md has what scans.
const (
	leastModule = 4 // leaves 3 once the picture is 1080 high
	usualCode   = 290
	largestCode = 548
	// plainModules is the width of a code that is small enough for a shorter link not to be worth what that leaves out.
	plainModules = 73
)

// A code is a Link as a QR code.
type code struct {
	Link
	path    string
	modules int
}

// chooseCode returns the best of some links whose code will scan. It has no modules if none will.
func chooseCode(links []Link) code {
	for i, link := range links {
		most := largestCode / leastModule
		if i == 0 && len(links) > 1 && !links[1].IsStandIn {
			most = plainModules
		}
		if path, modules := ui.QRPath(link.Address); 0 < modules && modules <= most {
			return code{link, path, modules}
		}
	}
	return code{}
}

// size gives each module a whole number of pixels.
func (c code) size() int {
	if c.modules == 0 {
		return 0
	}
	return c.modules * max(usualCode/c.modules, leastModule)
}

func (c code) markup(x, y int) string {
	if c.modules == 0 {
		return ""
	}
	return fmt.Sprintf(`<g transform="translate(%d %d)"><rect width="%[3]d" height="%[3]d" rx="10" fill="#fff"/>`+
		`<path transform="scale(%d)" shape-rendering="crispEdges" d="%s"/></g>`, x, y, c.size(), c.size()/c.modules, c.path)
}
