package coach

import (
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/puluc-game/puluc/internal/api/reply"
)

func from(address string, r *http.Request) *http.Request { return reply.WithClient(r, address) }

// block keeps a queue busy until the test ends.
func block(t *testing.T, q *queue) {
	if !q.line.TryAcquire(1) {
		t.Fatal("the queue is busy already")
	}
}

func wantBusy(t *testing.T, w *httptest.ResponseRecorder) {
	t.Helper()
	if decode[struct{ Code string }](t, w, http.StatusServiceUnavailable).Code != "busy" || w.Header().Get("Retry-After") == "" {
		t.Errorf("got %s", w.Body)
	}
}

func TestAddressesTakeTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newQueue()
		var served []string
		for _, address := range append(slices.Repeat([]string{"greedy"}, 300), "a", "a", "b") {
			go func() {
				_, _ = inTurn(from(address, httptest.NewRequest(http.MethodGet, "/", nil)), q, func() (any, error) {
					served = append(served, address)
					time.Sleep(time.Second)
					return nil, nil
				})
			}()
			synctest.Wait()
		}
		time.Sleep(2 * turnWait)
		synctest.Wait()
		if want := []string{"greedy", "a", "b", "greedy", "a", "greedy"}; !slices.Equal(served[:len(want)], want) {
			t.Errorf("served %v, want %v first", served, want)
		}
	})
}

func TestLookUpsNeverWaitForSearches(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newServer(t)
		block(t, s.shortSearches)
		block(t, s.longSearches)
		for range 300 { // from the same address as the rest
			go s.mux.ServeHTTP(httptest.NewRecorder(), httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/api/coach/analysis?rules=beads=15,rows=30", nil))
		}
		synctest.Wait()
		began := time.Now()
		decode[map[string]any](t, s.ask(t, "review", "", blunderGame), http.StatusOK)
		decode[map[string]any](t, s.ask(t, "puzzle", "level=easy&seed=1&rules="+smallRules, ""), http.StatusOK)
		for _, query := range []string{"rules=" + smallRules, "rules=beads=15&position=2:.,.,s,.,.,.,.,.,.,.:2:s"} {
			if !decode[positionJSON](t, s.ask(t, "analysis", query, ""), http.StatusOK).Exact {
				t.Errorf("%s was searched", query)
			}
		}
		if waited := time.Since(began); waited > 0 {
			t.Errorf("look-ups waited %v", waited)
		}
		wantBusy(t, s.ask(t, "analysis", "rules=beads=15", ""))
	})
}

func TestSlowReviewsHoldUpOnlyEachOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newServer(t)
		block(t, s.longSearches)
		decode[map[string]any](t, s.ask(t, "analysis", "rules=standard,beads=10&throw=1", ""), http.StatusOK)
		decode[map[string]any](t, s.ask(t, "review", "", blunderGame), http.StatusOK)
		wantBusy(t, s.ask(t, "review", "", `[Rules "standard,beads=10"] 3:S-3`))
	})
}

func TestSlowUploadsHoldUpOnlyTheirOwnAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newServer(t)
		post := func(address string, body io.Reader) *httptest.ResponseRecorder {
			w := httptest.NewRecorder()
			s.mux.ServeHTTP(w, from(address, httptest.NewRequest(http.MethodPost, "/api/coach/review", body)))
			return w
		}
		endless, sender := io.Pipe()
		defer sender.Close()
		for range maxReviewsAtOnce {
			go post("slow", endless)
		}
		synctest.Wait()
		decode[map[string]any](t, post("other", strings.NewReader(blunderGame)), http.StatusOK)
		wantBusy(t, post("slow", strings.NewReader(blunderGame)))
	})
}
