// Puluc plays, solves and reviews the Q'eqchi' Maya game of chase, capture and
// rescue. Run it with no arguments to play in the browser, or see "puluc help".
package main

import (
	"os"

	"github.com/puluc-game/puluc/internal/cli"
)

func main() { os.Exit(cli.Main()) }
