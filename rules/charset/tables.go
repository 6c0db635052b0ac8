//go:build !notables

package charset

import "golang.org/x/text/encoding/simplifiedchinese"

func fromGB18030(data []byte) string {
	text, _ := simplifiedchinese.GB18030.NewDecoder().Bytes(data) // replaces rather than fails
	return string(text)
}
