package records

import (
	"encoding/hex"
	"strings"

	"sanqi/app/internal/engine"
	"sanqi/app/internal/engine/job"
	"sanqi/rules/charset"
	"sanqi/rules/gomoku/record"
)

// encoderOf has the worker write a text in an encoding, for which the page has no tables. The encoder waits for it.
func encoderOf(encoding string) record.Encoder {
	return func(text string) ([]byte, error) {
		if encoding == charset.UTF8 {
			return []byte(text), nil
		}
		reply := engine.AskAside(job.ToEncode(text, encoding))
		if err := reply.Err(); err != nil {
			return nil, err
		}
		if lacking, ok := strings.CutPrefix(reply.Text, job.Lacking); ok {
			return nil, record.Lacking(lacking, encoding)
		}
		return hex.DecodeString(reply.Text)
	}
}
