package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/dice"
	"github.com/puluc-game/puluc/internal/testkit"
	"github.com/puluc-game/puluc/record"
)

// jsonRuns are the runs whose fields are promised, chosen to fill the optional ones.
var jsonRuns = []string{
	"moves --throw 3 --position 1:.,.,sn,.,.,.,.,s,n,.:3:s",
	"moves --throw 1 --position 1:.,.,.,.,.,.,.,s,ns,s:3:s",
	"moves --throw 5 --rules sapper --position 1:.,.,.,.,.,.,.,s,.:3:s",
	"perft --depth 2",
	"rules",
	"solve --rules beads=2 --verify",
	"tables",
	"survey --rules beads=1 --rows 6 --dice die --games 30",
	"eval --rules beads=2 --throw 2 --position 1:.,.,s,.,n,.,.,.,.,.:1:s",
	"match easy hard --rules beads=2 --games 40 --seed 1",
	"review -",
	"stats -",
	"verify -",
	"link - --site https://example.org",
}

func TestTheCommandsKeepTheirPromises(t *testing.T) {
	t.Setenv("PULUC_CACHE", t.TempDir())
	features := describeCommand(newRoot())
	for _, run := range jsonRuns {
		var output bytes.Buffer
		root, args := newRoot(), strings.Fields(run+" --json")
		root.SetArgs(args)
		root.SetIn(strings.NewReader(provenRecord(t)))
		root.SetOut(&output)
		root.SetErr(io.Discard)
		var value any
		err := root.ExecuteContext(t.Context())
		if err == nil {
			err = json.Unmarshal(output.Bytes(), &value)
		}
		if err != nil {
			t.Fatalf("%s: %v", run, err)
		}
		features = append(features, describeJSON("puluc "+args[0]+" prints ", value)...)
	}
	testkit.KeepPromises(t, "testdata/commands.txt", features)
}

// provenRecord is a whole game with checkable dice, played by first moves.
func provenRecord(t *testing.T) string {
	t.Helper()
	proof := dice.Proof{Secret: dice.Secret(strings.Repeat("7", 64)), Entropy: [2]string{"a", "b"}}
	proof.Commitment = proof.Secret.Commitment()
	r := record.New(puluc.NewGame(testkit.Rules(t, "beads=2")))
	r.SetProof(proof)
	for r.Game.Phase() != puluc.Over {
		_, err := dice.Throw(r.Game, proof)
		if moves := r.Game.Moves(); moves != nil {
			err = r.Game.Play(moves[0])
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return r.String()
}

func describeCommand(cmd *cobra.Command) []string {
	features := []string{cmd.CommandPath()}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		features = append(features, fmt.Sprintf("%s --%s %s", cmd.CommandPath(), flag.Name, flag.Value.Type()))
		if flag.Shorthand != "" {
			features = append(features, fmt.Sprintf("%s -%s is --%s", cmd.CommandPath(), flag.Shorthand, flag.Name))
		}
	})
	for _, sub := range cmd.Commands() {
		features = append(features, describeCommand(sub)...)
	}
	return features
}

func describeJSON(path string, value any) (features []string) {
	switch value := value.(type) {
	case map[string]any:
		for field, inner := range value {
			features = append(features, describeJSON(path+"."+field, inner)...)
		}
	case []any:
		for _, inner := range value {
			features = append(features, describeJSON(path+"[]", inner)...)
		}
	case nil:
	default:
		features = append(features, fmt.Sprintf("%s %T", path, value))
	}
	return features
}
