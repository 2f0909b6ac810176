package contract

import (
	"encoding/json"
	"fmt"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/puluc-game/puluc/internal/testkit"
)

// The parts of an OpenAPI description that a client relies on. The server's own
// tests hold it to the description.
type (
	description struct {
		Paths      map[string]map[string]json.RawMessage
		Components struct {
			Schemas    map[string]*schema
			Parameters map[string]parameter
			Responses  map[string]body
		}
	}
	operation struct {
		Parameters  []parameter
		RequestBody body
		Responses   map[string]body
	}
	parameter struct {
		Ref      string `json:"$ref"`
		Name, In string
	}
	body struct {
		Ref     string `json:"$ref"`
		Content map[string]struct{ Schema *schema }
	}
	schema struct {
		Ref                 string `json:"$ref"`
		Type                any
		Enum                []any
		Properties          map[string]*schema
		Items               *schema
		AllOf, AnyOf, OneOf []*schema
	}
)

func TestTheRoutesKeepTheirPromises(t *testing.T) {
	testkit.KeepPromises(t, "testdata/routes.txt", describeAPI(t, "../api/openapi.json"))
}

func describeAPI(t *testing.T, file string) (features []string) {
	t.Helper()
	var api description
	data, err := os.ReadFile(file)
	if err == nil {
		err = json.Unmarshal(data, &api)
	}
	if err != nil {
		t.Fatal(err)
	}
	for route, item := range api.Paths {
		for method, raw := range item {
			var op operation
			var target any = &op
			if method == "parameters" {
				method, target = "any", &op.Parameters
			}
			if err := json.Unmarshal(raw, target); err != nil {
				t.Fatal(err)
			}
			features = append(features, api.describe(strings.ToUpper(method)+" "+route, op)...)
		}
	}
	for title, s := range api.Components.Schemas {
		features = append(features, s.describe("api "+title)...)
	}
	return features
}

func (api *description) describe(route string, op operation) (features []string) {
	for _, p := range op.Parameters {
		if p.Ref != "" {
			p = api.Components.Parameters[path.Base(p.Ref)]
		}
		features = append(features, fmt.Sprintf("%s takes %s in the %s", route, p.Name, p.In))
	}
	for _, content := range op.RequestBody.Content {
		features = append(features, content.Schema.describe(route+" body")...)
	}
	for status, answer := range op.Responses {
		features = append(features, route+" "+status)
		if answer.Ref != "" {
			answer = api.Components.Responses[path.Base(answer.Ref)]
		}
		for _, content := range answer.Content {
			features = append(features, content.Schema.describe(route+" "+status+" answer")...)
		}
	}
	return features
}

func (s *schema) describe(name string) (features []string) {
	switch {
	case s == nil:
		return nil
	case s.Ref != "":
		features = append(features, name+" is "+path.Base(s.Ref))
	case s.Type != nil:
		features = append(features, fmt.Sprintf("%s is %v", name, s.Type))
	}
	for _, value := range s.Enum {
		features = append(features, fmt.Sprintf("%s may be %v", name, value))
	}
	for field, inner := range s.Properties {
		features = append(features, inner.describe(name+"."+field)...)
	}
	for _, parts := range [][]*schema{s.AllOf, s.AnyOf, s.OneOf} {
		for _, part := range parts {
			features = append(features, part.describe(name)...)
		}
	}
	return append(features, s.Items.describe(name+"[]")...)
}
