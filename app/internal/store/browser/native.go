//go:build !js

package browser

// Start does nothing outside a browser.
func Start() {}
