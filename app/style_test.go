package app

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// A line does one thing. So an if or a switch begins with a statement only to declare what it tests.
func TestNoIfHidesASecondStatement(t *testing.T) {
	files := token.NewFileSet()
	for _, folder := range []string{"../app", "../cmd", "../rules"} {
		err := filepath.WalkDir(folder, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(name, ".go") {
				return err
			}
			file, err := parser.ParseFile(files, name, nil, parser.SkipObjectResolution)
			if err != nil {
				return err
			}
			for node := range ast.Preorder(file) {
				if hidesAStatement(node) {
					t.Errorf("%s: put the first statement on a line of its own", files.Position(node.Pos()))
				}
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func hidesAStatement(node ast.Node) bool {
	switch s := node.(type) {
	case *ast.IfStmt:
		return s.Init != nil && !testsOneOf(s.Cond, declaredBy(s.Init))
	case *ast.SwitchStmt:
		return s.Init != nil && declaredBy(s.Init) == nil
	}
	return false
}

func declaredBy(statement ast.Stmt) (names []string) {
	if s, ok := statement.(*ast.AssignStmt); ok && s.Tok == token.DEFINE {
		for _, left := range s.Lhs {
			names = append(names, left.(*ast.Ident).Name)
		}
	}
	return names
}

func testsOneOf(condition ast.Expr, names []string) bool {
	for node := range ast.Preorder(condition) {
		if name, ok := node.(*ast.Ident); ok && slices.Contains(names, name.Name) {
			return true
		}
	}
	return false
}
