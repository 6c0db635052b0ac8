//go:build !js

package i18n

// shipped finds nothing, since only the site has a script of messages.
func shipped(Lang, string) (message string, ok bool) { return "", false }
