package main

import (
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"sanqi/rules/charset"
	"sanqi/rules/charset/tables"
	"sanqi/rules/diag"
	"sanqi/rules/gomoku/record"
)

// encodingFlag defines -encoding, which names that of the input.
func (c *call) encodingFlag(key string) { c.encodingVar(&c.encoding, "[-encoding NAME]", key) }

// encodingVar defines a flag that names an encoding. It stays "" unless it is given.
func (c *call) encodingVar(encoding *string, usage, key string) {
	c.flags.Func(usage, key, func(value string) error {
		*encoding = charset.WebName(value)
		if _, err := charset.Decode(nil, value); err != nil {
			return errors.New(c.lang.Cause(err))
		}
		return nil
	})
}

// hint says how to name an encoding, after an error that may come of a wrong one.
func (c *call) hint(err error) {
	switch {
	case c.mayBeUTF16:
		c.hintOnce("terminal.name-utf-16")
	case errors.Is(err, charset.ErrInvalid), errors.Is(err, diag.New("judge.unread-heading")), errors.Is(err, diag.New("record.encoding")):
		c.hintOnce("terminal.name-encoding")
	case errors.Is(err, diag.New("lib.lacking")):
		c.hintOnce("terminal.name-lib-encoding")
	}
}

// noteStart is shown the first bytes of an input, for the hint.
func (c *call) noteStart(data []byte) {
	c.mayBeUTF16 = c.encoding == "" && !charset.HasMark(data) && charset.MayBeUTF16(data)
}

func (c *call) hintOnce(key string) {
	if !c.hinted {
		fmt.Fprintln(c.stderr, "sanqi:", c.lang.T(key))
	}
	c.hinted = true
}

// decoding returns the text of a stream as it comes. What is not valid becomes U+FFFD.
func (c *call) decoding(in io.Reader) io.Reader {
	table, _ := tables.ForReading(charset.WebName(c.encoding)) // the flag has checked it
	return transform.NewReader(in, unicode.BOMOverride(table.NewDecoder()))
}

func encoderOf(encoding string) record.Encoder {
	return func(text string) ([]byte, error) {
		data, lacking := tables.Encode(text, encoding)
		if lacking != "" {
			return nil, record.Lacking(lacking, encoding)
		}
		return data, nil
	}
}
