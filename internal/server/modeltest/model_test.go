package modeltest

import (
	"encoding/json"
	"flag"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/cryptotest"

	"pgregory.net/rapid"

	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/api"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/testkit"
	"github.com/puluc-game/puluc/solve"
)

// leftOut gives the beginnings of the routes that no step calls, and why.
var leftOut = map[string]string{
	"/api/coach/":  "they store nothing",
	"/api/links/":  "they store nothing",
	"/api/network": "it opens a listener, and stores nothing",
	"/api/classes": "package class has a simulation of its own",
}

func TestEveryStepKeepsTheInvariants(t *testing.T) {
	setDefaults(t, map[string]string{
		"rapid.checks":     strconv.Itoa(testkit.Sized(8, 150)),
		"rapid.steps":      strconv.Itoa(testkit.Sized(50, 80)),
		"rapid.shrinktime": "10s",
		"rapid.nofailfile": "true",
	})
	r := newRun(t)
	// A rare action may take more stories to come up.
	const rounds = 10
	for round := 1; round <= rounds && len(r.untried(t)) > 0 && !t.Failed(); round++ {
		setDefaults(t, map[string]string{"rapid.seed": strconv.Itoa(1000 * round)})
		rapid.Check(t, func(story *rapid.T) {
			cryptotest.SetGlobalRandom(t, 1) // ids and dice
			rapid.SyncTest(story, r.tell)
		})
		t.Logf("after %d steps, %q are untried", r.steps, r.untried(t))
	}
	if untried := r.untried(t); len(untried) > 0 && !t.Failed() {
		t.Errorf("no step did %q: add each to actions or to steps", untried)
	}
}

// tell takes a new world through one story.
func (r *run) tell(story *rapid.T) {
	seeds := rapid.Make[[2]uint64]() // one for each step, so that any step can be cut out of a story
	w := newWorld(story, r)
	story.Repeat(map[string]func(*rapid.T){
		"step": func(*rapid.T) { w.step(seeds.Draw(story, "step")) },
		"":     func(*rapid.T) { w.check() },
	})
	w.finishEveryMatch()
}

// shortGames are the two-player games that are played.
var shortGames = []string{"standard,rows=6,beads=1", "standard,rows=6,beads=2"}

// run is what all the stories share.
type run struct {
	evaluator *eval.Evaluator
	steps     int
	succeeded map[string]int // by action or route
}

func newRun(t *testing.T) *run {
	e := eval.New(eval.Options{Cache: &solve.Cache{}})
	t.Cleanup(func() { testkit.Must(t, e.Close()) })
	for _, rules := range shortGames {
		testkit.Must(t, e.Settle(t.Context(), testkit.Rules(t, rules), nil))
	}
	return &run{evaluator: e, succeeded: map[string]int{}}
}

// setDefaults sets the flags that the command line has left alone.
func setDefaults(t *testing.T, defaults map[string]string) {
	flag.Visit(func(f *flag.Flag) { delete(defaults, f.Name) })
	for name, value := range defaults {
		testkit.Must(t, flag.Lookup(name).Value.Set(value))
	}
}

// callingOff is ending a game on time before its late player has thrown.
const callingOff = "calling off"

// untried lists the actions, and the routes that may write, that have never succeeded.
func (r *run) untried(t *testing.T) (all []string) {
	all = append(all, callingOff)
	for _, kind := range host.ActionKinds {
		all = append(all, string(kind))
	}
	var description struct{ Paths map[string]map[string]any }
	testkit.Must(t, json.Unmarshal(api.Description, &description))
	for path, methods := range description.Paths {
		begins := func(prefix string) bool { return strings.HasPrefix(path, prefix) }
		if slices.ContainsFunc(slices.Collect(maps.Keys(leftOut)), begins) {
			continue
		}
		for method := range methods {
			if method != "get" && method != "parameters" {
				all = append(all, strings.ToUpper(method)+" "+path)
			}
		}
	}
	slices.Sort(all)
	return slices.DeleteFunc(all, func(feature string) bool { return r.succeeded[feature] > 0 })
}
