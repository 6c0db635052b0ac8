package main

import (
	"net"
	"strings"
	"testing"
)

func TestOtherPhonesAreToldAnAddressThatTheyCanReach(t *testing.T) {
	var machine []net.Addr
	for _, ip := range []string{"127.0.0.1", "192.168.1.7", "169.254.3.4", "fe80::1"} {
		machine = append(machine, &net.IPNet{IP: net.ParseIP(ip)})
	}
	const here = "Sanqi is at http://127.0.0.1:8000/ (Ctrl-C stops it)\n"
	for ip, want := range map[string]string{
		"127.0.0.1": here,
		"::":        here + "On other phones, and to invite them, open http://192.168.1.7:8000/\n",
		"::1":       "Sanqi is at http://[::1]:8000/ (Ctrl-C stops it)\n",
	} {
		var printed strings.Builder
		printAddresses(&printed, &net.TCPAddr{IP: net.ParseIP(ip), Port: 8000}, machine)
		if printed.String() != want {
			t.Errorf("on %s, got %q", ip, &printed)
		}
	}
}
