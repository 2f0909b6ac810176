package coach

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"

	"github.com/puluc-game/puluc/internal/api/openapitest"
)

var description = openapitest.MustParse(openAPI)

func TestEveryRouteIsDescribed(t *testing.T) {
	s := newServer(t)
	if routes := slices.Sorted(maps.Keys(s.routes())); !slices.Equal(routes, description.Routes()) {
		t.Errorf("the routes are %v, but %v are described", routes, description.Routes())
	}
	w := httptest.NewRecorder()
	s.mux.ServeHTTP(w, httptest.NewRequest(http.MethodGet, "/api/coach/openapi.json", nil))
	if w.Body.String() != string(openAPI) {
		t.Errorf("the description is not served: %d", w.Code)
	}
}

func TestASharedResponseIsHeldToItsType(t *testing.T) {
	r, answer := httptest.NewRequest(http.MethodGet, "/api/coach/puzzle", nil), []byte(`{"solving":true,"detail":"Ask again."}`)
	for contentType, described := range map[string]bool{"application/json": true, "text/plain": false} {
		if err := description.Check(r, nil, http.StatusAccepted, contentType, answer); (err == nil) != described {
			t.Errorf("%s: %v", contentType, err)
		}
	}
}
