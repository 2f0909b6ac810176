package server

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/puluc-game/puluc/internal/api"
	"github.com/puluc-game/puluc/internal/api/openapitest"
)

// TestMain also fails a whole run that left an operation of openapi.json untried.
func TestMain(m *testing.M) {
	code := m.Run()
	whole := !slices.ContainsFunc([]string{"run", "skip", "list", "fuzz"}, func(name string) bool {
		return flag.Lookup("test."+name).Value.String() != ""
	})
	if untried := withoutCoach(description.Untried()); whole && code == 0 && len(untried) > 0 {
		fmt.Println("FAIL: no test had a successful answer from", untried)
		os.Exit(1)
	}
}

// withoutCoach leaves out the routes that the coach's own tests hold to the description.
func withoutCoach(routes []string) []string {
	return slices.DeleteFunc(routes, func(route string) bool { return strings.Contains(route, " /api/coach/") })
}

func TestTheDescriptionHasExactlyTheServersRoutes(t *testing.T) {
	s := start(t)
	var patterns []string
	for _, route := range s.server.apiRoutes(nil) {
		patterns = append(patterns, route.Pattern)
	}
	equal(t, "routes", slices.Sorted(slices.Values(patterns)), description.Routes())
	var served string
	s.program().call("GET /api/openapi.json", nil, &served)
	equal(t, "the served description", served, string(api.Description))
}

func TestTheValidatorCanFail(t *testing.T) {
	for _, wrong := range []string{`{"action":"count"}`, `{"action":"count","by":"west"}`, `{"action":"count","by":"south","more":1}`} {
		if description.Validate("/components/schemas/Offer", []byte(wrong)) == nil {
			t.Errorf("%s passed as an offer", wrong)
		}
	}
}

var description = openapitest.MustParse(api.Description)

// conforming fails a test whose exchanges are not as described.
type conforming struct {
	t    testing.TB
	next http.RoundTripper
}

func (c conforming) RoundTrip(r *http.Request) (*http.Response, error) {
	response, err := c.next.RoundTrip(r)
	if err != nil || response.StatusCode == http.StatusSwitchingProtocols {
		return response, err
	}
	answer, err := io.ReadAll(response.Body)
	if err != nil {
		return nil, err
	}
	response.Body = io.NopCloser(bytes.NewReader(answer))
	var sent []byte
	if r.GetBody != nil {
		again, _ := r.GetBody()
		sent, _ = io.ReadAll(again)
	}
	if err := description.Check(r, sent, response.StatusCode, response.Header.Get("Content-Type"), answer); err != nil {
		c.t.Errorf("%s %s is not as openapi.json says: %v", r.Method, r.URL.Path, err)
	}
	return response, nil
}
