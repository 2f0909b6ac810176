package record_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/record"
)

func ExampleParse() {
	rec, err := record.Parse("[south “Ixchel”]\n3:s–3 5:n–6 3:3-6")
	if err != nil {
		log.Fatal(err)
	}
	rec.SetName(puluc.North, "Balam")
	rec.Annotate(2, "the first capture")
	fmt.Print(rec)
	// Output:
	// [Rules "standard"]
	// [South "Ixchel"]
	// [North "Balam"]
	// [First "south"]
	// [Result "*"]
	//
	// 1. 3:S-3 5:N-6
	// 2. 3:3x6 {the first capture}
}

func ExampleReader_All() {
	file := strings.NewReader(`[Rules "bell"] 2:S-2 1:N-9
[Rules "standard"] 2:S-3`)
	for rec, err := range record.NewReader(file).All() {
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(rec.Game.Position())
	}
	// Output:
	// 4:.,s,.,.,.,.,.,.,n:4:s
	// line 2 (game 2): 2:S-3: move "S-3" for south with a throw of 2: that throw lands on row 2 (rule 3); legal moves: S-2
}
