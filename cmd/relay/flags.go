//go:build !js

package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// secretVariable holds a cluster's secret. A flag would show it in the list of processes.
const secretVariable = "SANQI_RELAY_SECRET"

const shortestSecret = 16

type settings struct {
	addr        string
	data        string
	connections int
	storeMB     int
	expiry      time.Duration
	verbose     bool

	cluster netip.AddrPort // not valid for a relay on its own
	peers   []string
	name    string
	secret  string
}

const usage = `Usage: %s [flags]

The relay passes sealed messages between the devices at a Sanqi table.
It speaks MQTT 3.1.1 over WebSocket at /mqtt. Give its -addr to the site's
server as -relay.

`

// parseFlags returns flag.ErrHelp once it has printed the help.
func parseFlags(args []string, help io.Writer) (settings, error) {
	s := settings{secret: os.Getenv(secretVariable)}
	flags := flag.NewFlagSet(filepath.Base(os.Args[0]), flag.ContinueOnError)
	flags.StringVar(&s.addr, "addr", "127.0.0.1:8380", "the `host:port` to listen on")
	flags.StringVar(&s.data, "data", defaultData(), "the `folder` for retained messages; each relay needs its own")
	flags.IntVar(&s.connections, "connections", 5000, "the largest `number` of devices connected at once; each takes three open files")
	flags.IntVar(&s.storeMB, "store", 256, "the `megabytes` of retained messages to keep; beyond that the oldest go")
	flags.DurationVar(&s.expiry, "expiry", 30*24*time.Hour, "the `time` for which a retained message is kept, such as 48h")
	flags.BoolVar(&s.verbose, "v", false, "print NATS's notices and warnings as well as its errors")
	flags.TextVar(&s.cluster, "cluster", netip.AddrPort{},
		"join a cluster, and listen for its other relays on this `ip:port`;\nall need the same secret in the environment variable "+secretVariable)
	flags.Func("peers", "the -cluster addresses of the other relays, as `host:port,host:port`", s.addPeers)
	flags.StringVar(&s.name, "name", "", "this relay's lasting `name` in its cluster (default: the machine's name and the -cluster port)")

	flags.SetOutput(io.Discard)
	err := flags.Parse(args)
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprintf(help, usage, flags.Name())
		flags.SetOutput(help)
		flags.PrintDefaults()
	}
	if err != nil {
		return s, err
	}
	if flags.NArg() > 0 {
		return s, fmt.Errorf("%q is not a flag; -h lists them", flags.Arg(0))
	}
	if s.name == "" {
		machine, _ := os.Hostname() // Without it, the port is the name.
		s.name = fmt.Sprintf("%s-%d", machine, s.cluster.Port())
	}
	return s, s.check()
}

func (s *settings) addPeers(list string) error {
	for peer := range strings.SplitSeq(list, ",") {
		if _, _, err := net.SplitHostPort(peer); err != nil {
			return err
		}
		s.peers = append(s.peers, peer)
	}
	return nil
}

func (s *settings) check() error {
	switch {
	case s.data == "":
		return errors.New("name a folder for retained messages with -data")
	case s.connections < 1:
		return errors.New("-connections must be at least 1")
	case s.storeMB < 1:
		return errors.New("-store must be at least 1")
	case s.expiry < time.Second:
		return errors.New("-expiry must be at least 1s")
	case s.clustered() != (len(s.peers) > 0):
		return errors.New("a cluster needs both -cluster and -peers")
	case s.clustered() && s.cluster.Port() == 0:
		return errors.New("-cluster needs a port that the other relays know, not 0")
	case s.clustered() && len(s.peers) < 2:
		return errors.New("a cluster needs at least three relays, so -peers must name two")
	case s.clustered() && len(s.secret) < shortestSecret:
		return fmt.Errorf("a cluster needs a secret of at least %d characters in %s", shortestSecret, secretVariable)
	}
	return nil
}

func (s *settings) clustered() bool { return s.cluster.IsValid() }

// copies is the number of relays that hold each retained message.
func (s *settings) copies() int {
	if s.clustered() {
		return 3
	}
	return 1
}

// defaultData returns "" on a system that has no folder for caches.
func defaultData() string {
	caches, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(caches, "sanqi-relay")
}
