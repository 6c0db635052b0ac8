//go:build notables

package platform

import "sanqi/rules/charset"

// The site is built with this tag, which keeps 0.1 MB of tables out of the download.
func init() {
	charset.UseGB18030(func(data []byte) string {
		text, _ := TextDecoder{}.Decode(data, "gb18030") // every browser knows it
		return text
	})
}
