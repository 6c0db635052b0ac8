// Wasm is the page, built for js/wasm.
package main

import "sanqi/app"

func main() { app.Run() }
