package tables

import (
	"context"
	"syscall/js"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/solve"
)

// Solve is the whole work of the Worker of solver.js, to which it hands the table.
func Solve(notation string) error {
	rules, err := puluc.ParseRules(notation)
	if err != nil {
		return err
	}
	table := js.Global().Get("Uint8Array").New(solve.Estimate(rules).Disk)
	if err := solve.Write(context.Background(), arrayFile{table}, rules, solve.Options{Workers: 1}); err != nil {
		return err
	}
	js.Global().Call("solved", table)
	return nil
}

// arrayFile writes straight to JavaScript's memory, which saves holding the table twice.
type arrayFile struct{ array js.Value }

func (f arrayFile) WriteAt(data []byte, offset int64) (int, error) {
	return js.CopyBytesToJS(f.array.Call("subarray", offset), data), nil
}
