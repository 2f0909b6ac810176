package contract

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/puluc-game/puluc/internal/testkit"
)

func TestThePublicGoAPIKeepsItsPromises(t *testing.T) {
	packages, exports := listPackages(t, "-export", "-deps"), map[string]string{}
	for _, p := range packages {
		exports[p.ImportPath] = p.Export
	}
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	var features []string
	for _, p := range packages {
		if path, ours := p.path(); !ours || p.Name == "main" || strings.Contains("/"+path, "/internal/") {
			continue
		}
		pkg, err := compiled.Import(p.ImportPath)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range pkg.Scope().Names() {
			if token.IsExported(name) {
				features = append(features, describe(pkg.Name()+"."+name, pkg.Scope().Lookup(name))...)
			}
		}
	}
	testkit.KeepPromises(t, "testdata/go-api.txt", features)
}

func describe(name string, object types.Object) []string {
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("%s const %s = %s", name, spell(object.Type()), object.Val())}
	case *types.TypeName:
		return describeType(name, object.Type())
	case *types.Var:
		return []string{name + " var " + spell(object.Type())}
	default:
		return []string{name + " " + spell(object.Type())}
	}
}

func describeType(name string, named types.Type) (features []string) {
	if fields, isStruct := named.Underlying().(*types.Struct); isStruct {
		features = append(features, name+" type struct")
		for field := range fields.Fields() {
			if field.Exported() {
				features = append(features, fmt.Sprintf("%s.%s field %s", name, field.Name(), spell(field.Type())))
			}
		}
		if types.Comparable(named) {
			features = append(features, name+" is comparable")
		}
	} else {
		// An interface is one line, since a new method breaks its implementers.
		features = append(features, name+" type "+spell(named.Underlying()))
	}
	for receiver, methods := range map[string]*types.MethodSet{"value": types.NewMethodSet(named), "pointer": types.NewMethodSet(types.NewPointer(named))} {
		for method := range methods.Methods() {
			onValue := types.NewMethodSet(named).Lookup(nil, method.Obj().Name()) != nil
			if method.Obj().Exported() && onValue == (receiver == "value") {
				features = append(features, fmt.Sprintf("%s.%s %s method %s", name, method.Obj().Name(), receiver, spell(method.Type())))
			}
		}
	}
	return features
}

// spell writes a type without the names of its parameters, which may change.
func spell(t types.Type) string {
	if signature, ok := t.(*types.Signature); ok {
		t = types.NewSignatureType(nil, nil, nil, unnamed(signature.Params()), unnamed(signature.Results()), signature.Variadic())
	}
	return types.TypeString(t, (*types.Package).Name)
}

func unnamed(tuple *types.Tuple) *types.Tuple {
	var variables []*types.Var
	for v := range tuple.Variables() {
		variables = append(variables, types.NewParam(token.NoPos, nil, "", v.Type()))
	}
	return types.NewTuple(variables...)
}
