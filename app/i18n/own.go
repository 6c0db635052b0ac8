//go:build !(js && notables)

package i18n

import "embed"

//go:embed messages
var ownMessages embed.FS
