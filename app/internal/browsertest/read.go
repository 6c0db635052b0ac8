//go:build unix

package browsertest

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"
	"github.com/ysmood/gson"
)

// Eval runs a script in the page and returns the value of its last expression,
// or what that promises.
func (p *Page) Eval(script string) gson.JSON {
	p.t.Helper()
	value, err := p.eval(script)
	check(p.t, "evaluating "+script, err)
	return value
}

func (p *Page) eval(script string) (gson.JSON, error) { return evaluate(p.Rod, script) }

func evaluate(tab *rod.Page, script string) (gson.JSON, error) {
	page := tab.Timeout(patience)
	defer page.CancelTimeout()
	reply, err := proto.RuntimeEvaluate{Expression: script, ReturnByValue: true, AwaitPromise: true}.Call(page)
	if err != nil {
		return gson.New(nil), err
	}
	if reply.ExceptionDetails != nil {
		return gson.New(nil), errors.New(describe(reply.ExceptionDetails))
	}
	return reply.Result.Value, nil
}

func describe(e *proto.RuntimeExceptionDetails) string {
	if e.Exception == nil {
		return e.Text
	}
	if e.Exception.Description == "" {
		return e.Text + " " + e.Exception.Value.String()
	}
	return e.Exception.Description
}

// await evaluates script until ok accepts its value, and returns that. Errors
// count as not yet, since the page may be in the middle of loading.
func (p *Page) await(want, script string, ok func(gson.JSON) bool) gson.JSON {
	p.t.Helper()
	start := time.Now()
	for {
		value, err := p.eval(script)
		if err == nil && ok(value) {
			return value
		}
		if time.Since(start) > patience || len(p.unexpected()) > 0 {
			got := value.JSON("", "")
			if err != nil {
				got = err.Error()
			}
			where, _ := p.eval("location.href")
			p.t.Fatalf("waited in vain for %s\n  got %s\n  at %s", want, got, where.Str())
		}
		// Asking takes time from the page, so a long wait asks less often.
		time.Sleep(10*time.Millisecond + min(time.Since(start)/10, 100*time.Millisecond))
	}
}

func present(value gson.JSON) bool { return !value.Nil() }

func equal(want string) func(gson.JSON) bool {
	return func(value gson.JSON) bool { return !value.Nil() && value.Str() == want }
}

// Wait waits until a script's expression, or what it promises, is truthy.
func (p *Page) Wait(expression string) {
	p.t.Helper()
	p.await(expression, "Promise.resolve("+expression+").then(Boolean)", gson.JSON.Bool)
}

// WaitEval waits until a script's value, as a string, is want.
func (p *Page) WaitEval(script, want string) {
	p.t.Helper()
	p.await(fmt.Sprintf("%s to be %q", script, want), script, equal(want))
}

// WaitFor waits until an element matches selector.
func (p *Page) WaitFor(selector string) {
	p.t.Helper()
	p.await(selector, first(selector)+" !== null", gson.JSON.Bool)
}

// WaitCount waits until exactly want elements match selector.
func (p *Page) WaitCount(selector string, want int) {
	p.t.Helper()
	p.await(fmt.Sprintf("%d of %s", want, selector), countOf(selector), equal(strconv.Itoa(want)))
}

// WaitAttr waits until the first match of selector has an attribute of that value.
func (p *Page) WaitAttr(selector, name, want string) {
	p.t.Helper()
	p.await(fmt.Sprintf("%s to have %s=%q", selector, name, want), attrOf(selector, name), equal(want))
}

// WaitText waits until [Page.Text] is want.
func (p *Page) WaitText(selector, want string) {
	p.t.Helper()
	p.await(fmt.Sprintf("%s to read %q", selector, want), textOf(selector), equal(want))
}

// WaitContains waits until [Page.Text] contains part.
func (p *Page) WaitContains(selector, part string) {
	p.t.Helper()
	p.await(fmt.Sprintf("%s to contain %q", selector, part), textOf(selector), func(text gson.JSON) bool {
		return !text.Nil() && strings.Contains(text.Str(), part)
	})
}

// Count returns how many elements match selector now.
func (p *Page) Count(selector string) int {
	p.t.Helper()
	return p.Eval(countOf(selector)).Int()
}

// Attr returns an attribute of the first match of selector, once it has one.
func (p *Page) Attr(selector, name string) string {
	p.t.Helper()
	return p.await(selector+" to have "+name, attrOf(selector, name), present).Str()
}

// Text returns the untrimmed text of the first match of selector, once there is
// one. The text of a form's field is its value.
func (p *Page) Text(selector string) string {
	p.t.Helper()
	return p.await(selector, textOf(selector), present).Str()
}

func countOf(selector string) string {
	return "document.querySelectorAll(" + strconv.Quote(selector) + ").length"
}

func attrOf(selector, name string) string {
	return first(selector) + "?.getAttribute(" + strconv.Quote(name) + ")"
}

func textOf(selector string) string {
	return `(e => e?.matches("input, textarea, select") ? e.value : e?.textContent)(` + first(selector) + ")"
}
