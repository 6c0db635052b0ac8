package main

import (
	"regexp"
	"strings"
)

// elementsFile is where go-app gives each HTML element an interface and a struct
// of its own, with much the same methods.
const elementsFile = "html_gen.go"

var (
	elementType        = regexp.MustCompile(`(?m)^type HTML(\w+) interface`)
	elementConstructor = regexp.MustCompile(`(?ms)^func \w+\(.*?^}\n`)
	elementMethod      = regexp.MustCompile(`(?ms)^func \(e \*html\w+\) ((\w+)\([^\n]*\)) HTML\w+ ({\n.*?^}\n)`)
)

// mergeElements rewrites that file so that all elements have one type, which has
// every method. The linker otherwise keeps a table of methods for each.
//
// Where elements differ in a method, the first one's is taken. The only such
// methods are Text and Textf of a textarea, which the page does not call.
func mergeElements(source string) string {
	var aliases, signatures, methods strings.Builder
	for _, found := range elementType.FindAllStringSubmatch(source, -1) {
		aliases.WriteString("type HTML" + found[1] + " = anyElement\ntype html" + found[1] + " = element\n")
	}
	seen := map[string]bool{}
	for _, found := range elementMethod.FindAllStringSubmatch(source, -1) {
		if signature, name, body := found[1], found[2], found[3]; !seen[name] {
			seen[name] = true
			signatures.WriteString(signature + " anyElement\n")
			methods.WriteString("func (e *element) " + signature + " anyElement " + body)
		}
	}
	return "package app\nimport \"strings\"\ntype element struct{ htmlElement }\n" +
		"type anyElement interface {\nUI\n" + signatures.String() + "}\n" +
		aliases.String() + methods.String() + strings.Join(elementConstructor.FindAllString(source, -1), "")
}
