package main

import (
	"fmt"
	"io"
	"net"
	"strconv"
)

// printAddresses says where the site is. If it listens on every network, that includes the machine's addresses for other devices.
func printAddresses(stdout io.Writer, listening *net.TCPAddr, machine []net.Addr) {
	link := func(ip net.IP) string {
		return "http://" + net.JoinHostPort(ip.String(), strconv.Itoa(listening.Port)) + "/"
	}
	if !listening.IP.IsUnspecified() {
		fmt.Fprintf(stdout, "Sanqi is at %s (Ctrl-C stops it)\n", link(listening.IP))
		return
	}
	fmt.Fprintf(stdout, "Sanqi is at %s (Ctrl-C stops it)\n", link(net.IPv4(127, 0, 0, 1)))
	for _, addr := range machine {
		if network, ok := addr.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
			fmt.Fprintf(stdout, "On other phones, and to invite them, open %s\n", link(network.IP))
		}
	}
}

// machineAddresses returns those of the networks that are connected, as far as the system tells.
func machineAddresses() []net.Addr {
	var all []net.Addr
	interfaces, _ := net.Interfaces()
	for _, i := range interfaces {
		if i.Flags&net.FlagRunning != 0 {
			addrs, _ := i.Addrs()
			all = append(all, addrs...)
		}
	}
	return all
}
