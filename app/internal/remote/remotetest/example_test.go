package remotetest_test

import (
	"fmt"
	"time"

	"sanqi/app/internal/client"
	"sanqi/app/internal/remote"
	"sanqi/app/internal/remote/remotetest"
	"sanqi/rules/game"
	"sanqi/rules/table"
	"sanqi/rules/table/tabletest"
)

func Example() {
	rules := tabletest.Rules(2, game.NothingHidden)
	start, _ := rules.ReadStart("", "start")
	network := remotetest.NewNetwork(rules)

	ann := network.Device()
	plan := remote.Plan{Table: table.New(rules, game.NewTree(start), table.Record{}), Wish: remote.Wish{Name: "Ann", Ready: true}}
	holder, _ := remote.Reopen(rules, remote.Open(rules, plan), remote.Supply{})
	holder.Run(ann.World(), func() {})

	bo := network.Device()
	guest := remote.Visit(rules, holder.Invitation())
	guest.Run(bo.World(), func() {})
	guest.Wish(remote.Wish{Seat: remote.AnySeat, Name: "Bo", Ready: true})
	network.Advance(time.Second)

	ann.Use()
	err := client.New(holder).Play("a1")
	network.Advance(0)

	seen := guest.Snapshot(game.Nobody)
	fmt.Println(err, seen.Players.Names(), seen.History)
	// Output: <nil> [Ann Bo] a1
}
