package task

import (
	"errors"
	"strconv"
	"strings"
)

// Pack puts a line of numbers before a text, for the request or the answer of a Part.
// The scanner of fmt would add a twentieth to the worker.
func Pack(text string, numbers ...int) string {
	var words []string
	for _, n := range numbers {
		words = append(words, strconv.Itoa(n))
	}
	return strings.Join(words, " ") + "\n" + text
}

// Unpack reads what Pack wrote.
func Unpack(packed string, numbers ...*int) (text string, err error) {
	head, text, _ := strings.Cut(packed, "\n")
	words := strings.Fields(head)
	if len(words) != len(numbers) {
		return "", errors.New("task: a part lacks its numbers")
	}
	for i := 0; i < len(words) && err == nil; i++ {
		*numbers[i], err = strconv.Atoi(words[i])
	}
	return text, err
}
