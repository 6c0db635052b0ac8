// Site writes the static site: the Go programs as WebAssembly, web/, and the
// stylesheets and messages in each game's folder. Run it with -h for its flags.
//
// The same sources and Go version give the same bytes. A site that is over its
// size budget is not written. docs/maintaining/site.md describes the result.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
)

func main() {
	out := flag.String("out", "dist/site", "the `folder` to write")
	web := flag.String("web", "", "a `folder` to use in place of web/")
	downloads := flag.String("downloads", "", "link to the command's archives for these `platforms`, which you put in downloads/ beside index.html")
	relay := flag.String("relay", "", "the `address` of the relay for play between devices, such as wss://example.org/mqtt, in place of mqtt beside the site")
	address := flag.String("site", "", "the `address` at which the site will be, such as https://example.org/sanqi/, for the picture that chat apps show with a link")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(*out, *web, hosting{*downloads, *relay, *address}); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

func run(out, web string, h hosting) error {
	tools, err := findToolchain()
	if err != nil {
		return err
	}
	compiled, err := tools.compile()
	if err != nil {
		return err
	}
	web = cmp.Or(web, filepath.Join(tools.module, "web"))
	site, err := assemble(os.DirFS(web), os.DirFS(filepath.Join(tools.module, gamesFolder)), compiled, h)
	if err != nil {
		return err
	}
	sizes, err := site.checkSize()
	if err != nil {
		return err
	}
	if err := site.write(out); err != nil {
		return err
	}
	fmt.Printf("%s: release %s; gzipped, %s\n", out, site.version, sizes)
	return nil
}
