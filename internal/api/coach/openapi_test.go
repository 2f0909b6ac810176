package coach

import (
	"net/http"
	"net/http/httptest"
	"os"
	"testing"

	"github.com/puluc-game/puluc/internal/api/openapitest"
)

// The package that embeds the description imports this one.
var description = func() *openapitest.Description {
	text, err := os.ReadFile("../openapi.json")
	if err != nil {
		panic(err)
	}
	return openapitest.MustParse(text)
}()

func TestASharedResponseIsHeldToItsType(t *testing.T) {
	r, answer := httptest.NewRequest(http.MethodGet, "/api/coach/puzzle", nil), []byte(`{"solving":true,"detail":"Ask again."}`)
	for contentType, described := range map[string]bool{"application/json": true, "text/plain": false} {
		if err := description.Check(r, nil, http.StatusAccepted, contentType, answer); (err == nil) != described {
			t.Errorf("%s: %v", contentType, err)
		}
	}
}
