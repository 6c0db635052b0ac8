package main

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
)

var (
	memorySize  = regexp.MustCompile(`^(\d{1,7}) ?(?:([KMG])I?B?)?$`)
	memoryUnits = map[string]int64{"K": 1 << 10, "": 1 << 20, "M": 1 << 20, "G": 1 << 30}
)

// memoryFlag defines -memory, a size in bytes, which is written as 64MB or 65536KB. It stays 0 unless it is given.
func (c *call) memoryFlag() *int64 {
	bytes := new(int64)
	c.flags.Func("[-memory SIZE]", "flag.test.memory", func(value string) error {
		var number int64
		if match := memorySize.FindStringSubmatch(strings.ToUpper(value)); match != nil {
			number, _ = strconv.ParseInt(match[1], 10, 64) // the pattern has checked it
			*bytes = number * memoryUnits[match[2]]
		}
		if number == 0 {
			return errors.New(c.lang.T("running.memory-flag"))
		}
		return nil
	})
	return bytes
}
