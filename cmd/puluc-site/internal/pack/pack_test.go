package pack

import (
	"bytes"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"testing"

	"github.com/puluc-game/puluc/internal/testkit"
)

// unpacker gives the browser's code a file in parts, as a slow line would.
const unpacker = `
import { readFileSync } from "node:fs";
import { Unpacker } from "../../../../internal/site/static/device/unpack.js";
const packed = readFileSync(0);
const unpacker = new Unpacker(packed.length);
for (let at = 0; at < packed.length; at += 7) unpacker.add(packed.subarray(at, at + 7));
process.stdout.write(unpacker.finish());
`

func unpack(t *testing.T, packed []byte) ([]byte, error) {
	t.Helper()
	if _, err := exec.LookPath("node"); err != nil && os.Getenv("PULUC_NO_SKIP") == "" {
		t.Skip("the browser's half needs Node")
	}
	cmd := exec.CommandContext(t.Context(), "node", "--input-type=module", "--eval", unpacker)
	cmd.Stdin = bytes.NewReader(packed)
	return cmd.Output()
}

func TestTheBrowserGetsBackWhatWasPacked(t *testing.T) {
	source, err := os.ReadFile("parser.go")
	testkit.Must(t, err)
	noise := make([]byte, 70_000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	for name, c := range map[string]struct {
		data    []byte
		largest int
	}{
		"nothing":  {nil, 8},
		"one byte": {[]byte{7}, 12},
		"a mix":    {slices.Concat(make([]byte, 300_000), source, noise, source, noise[:5000]), len(noise) * 105 / 100},
	} {
		packed := Pack(c.data)
		got, err := unpack(t, packed)
		if err != nil || !bytes.Equal(got, c.data) || len(packed) > c.largest {
			t.Errorf("%s: %d bytes were packed in %d, and gave %d: %v", name, len(c.data), len(packed), len(got), err)
		}
	}
}

func TestTheBrowserRefusesADamagedFile(t *testing.T) {
	source, err := os.ReadFile("parser.go")
	testkit.Must(t, err)
	packed := Pack(source)
	changed := slices.Clone(packed)
	changed[len(changed)/2]++
	for name, damaged := range map[string][]byte{"cut short": packed[:len(packed)-1], "changed": changed} {
		if _, err := unpack(t, damaged); err == nil {
			t.Errorf("a file that was %s was taken", name)
		}
	}
}
