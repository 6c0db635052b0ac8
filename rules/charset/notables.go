//go:build notables

package charset

var fromGB18030 func(data []byte) string

// UseGB18030 gives Decode its way to read GBK. A program that is built with the
// tag notables carries no tables for that, and must call this first.
func UseGB18030(decode func(data []byte) string) { fromGB18030 = decode }
