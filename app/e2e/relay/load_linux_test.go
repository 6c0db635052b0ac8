package relay

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"sanqi/app/internal/browsertest/relaytest"
)

var tableCount = flag.Int("tables", 2000, "the number of tables in BenchmarkTables")

const playTime = 30 * time.Second

// BenchmarkTables has one relay carry many tables, each with two connections and a move every five seconds.
func BenchmarkTables(b *testing.B) {
	relay := relaytest.Start(b, "-connections", strconv.Itoa(2**tableCount+1))
	idle := peakMegabytes(b, relay)
	tables := make([]*simulatedTable, *tableCount)
	for i := range tables {
		tables[i] = &simulatedTable{holder: newEnd(connect(b, relay)), guest: newEnd(connect(b, relay)), isGuestsTurn: i%2 == 0}
	}

	usedBefore := processorTime(b, relay)
	start := time.Now()
	ctx, cancel := context.WithTimeout(b.Context(), playTime+tickTime) // The last moves may arrive late.
	defer cancel()
	var playing sync.WaitGroup
	for _, table := range tables {
		playing.Go(func() { table.play(ctx, start.Add(rand.N(moveTime)), start.Add(playTime)) })
	}
	playing.Wait()
	seconds := time.Since(start).Seconds()
	used := processorTime(b, relay) - usedBefore

	var all simulatedTable
	for _, table := range tables {
		all.moves += table.moves
		all.packets += table.packets
		all.bytes += table.bytes
		all.delays = append(all.delays, table.delays...)
	}
	lost := all.moves - len(all.delays)
	all.delays = append(all.delays, slices.Repeat([]time.Duration{playTime}, lost)...) // so that they count as the slowest
	slices.Sort(all.delays)
	for unit, percent := range map[string]int{"ms-median": 50, "ms-p99": 99, "ms-worst": 100} {
		b.ReportMetric(all.delays[(all.moves-1)*percent/100].Seconds()*1000, unit)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(all.moves), "moves")
	b.ReportMetric(float64(lost), "lost")
	b.ReportMetric(float64(all.packets)/seconds, "packets/s")
	b.ReportMetric(float64(all.bytes)/1e6/seconds, "MB/s")
	b.ReportMetric(used.Seconds()/seconds, "cores")
	b.ReportMetric(idle, "MB-idle")
	b.ReportMetric(peakMegabytes(b, relay), "MB-peak")
}

func processFile(b *testing.B, relay *relaytest.Relay, name string) string {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", relay.PID(), name))
	if err != nil {
		b.Fatal(err)
	}
	return string(text)
}

// peakMegabytes returns the most memory that the relay has had resident.
func peakMegabytes(b *testing.B, relay *relaytest.Relay) float64 {
	found := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindStringSubmatch(processFile(b, relay, "status"))
	kibibytes, _ := strconv.ParseFloat(found[1], 64)
	return kibibytes * 1024 / 1e6
}

// processorTime returns what the relay has used, the kernel's work for it included.
func processorTime(b *testing.B, relay *relaytest.Relay) time.Duration {
	fields := strings.Fields(processFile(b, relay, "stat"))
	user, _ := strconv.Atoi(fields[13])
	system, _ := strconv.Atoi(fields[14])
	return time.Duration(user+system) * 10 * time.Millisecond
}
