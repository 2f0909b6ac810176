package main

import (
	"context"
	"runtime/debug"
	"syscall/js"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/device/pieces"
	"github.com/puluc-game/puluc/internal/device/worker"
	"github.com/puluc-game/puluc/solve"
)

// solveTable is the whole work of the Worker of solver.js, whose page keeps the table.
func solveTable(notation string) error {
	rules, err := puluc.ParseRules(notation)
	if err != nil {
		return err
	}
	// WebAssembly never gives memory back, and most of this is one list that costs nothing to scan.
	debug.SetGCPercent(2)
	// One array goes to the page and back, and so leaves no garbage.
	array := js.Global().Get("Uint8Array").New(pieces.Size)
	packer := pieces.NewPacker(func(number int, piece []byte) {
		js.CopyBytesToJS(array, piece)
		array = worker.Ask("keep", number, array)
	})
	if err := solve.Write(context.Background(), packer, rules, solve.Options{Workers: 1}); err != nil {
		return err
	}
	packer.Flush()
	worker.Ask("solved")
	return nil
}
