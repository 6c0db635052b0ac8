package diag_test

import (
	"errors"
	"fmt"

	"sanqi/rules/diag"
)

func Example() {
	err := fmt.Errorf("reading: %w", diag.New("position.row-length", 3, 1, 4).At(2, 5))
	fmt.Println(err)
	fmt.Println(errors.Is(err, diag.New("position.row-length")), errors.Is(err, diag.New("position.bad-cell")))
	// Output:
	// reading: 2:5: position.row-length 3 1 4
	// true false
}
