//go:build notables

package i18n

import "embed"

// The page that cmd/site builds has every message in a script beside it, and none inside.
var ownMessages embed.FS
