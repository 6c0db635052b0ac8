package judge_test

import (
	"fmt"

	"sanqi/rules/judge"
)

func ExampleRead() {
	batch := judge.Read(judge.Junqi, "1 2\n1 X\n炸弹，军旗\n", nil)
	fmt.Print(batch.Output(0, batch.Len()))
	fmt.Println(batch.Notes()[0].Message)
	// Output:
	// 1
	// Invalid
	// Bingo
	// 2:3: judge.bad-piece X
}

func ExampleBatch_Check() {
	report := judge.Read(judge.Junqi, "1 2\nB F\n", nil).Check("1\n0\n", nil)
	d := report.Difference(0)
	fmt.Println(d.Case, d.Want, d.Got, report.Causes()[0].Message)
	// Output: 2 Bingo 0 judge.cause.bomb-flag
}
