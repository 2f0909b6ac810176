package text

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"text/template"
)

var placeholder = regexp.MustCompile(`\{\{\.[A-Z]\w*\}\}`)

func areas(t *testing.T) []string {
	t.Helper()
	files, err := fs.Glob(locales, "locales/*/*.json")
	if err != nil || len(files) == 0 {
		t.Fatal("no catalogs: ", err)
	}
	for i, file := range files {
		files[i] = strings.TrimSuffix(path.Base(file), ".json")
	}
	slices.Sort(files)
	return slices.Compact(files)
}

// placeholdersOf checks one file, and returns the placeholders of each key.
func placeholdersOf(t *testing.T, l Language, area string) map[string]string {
	t.Helper()
	file := path.Join("locales", l.Tag(), area+".json")
	var entries map[string]any
	data, err := locales.ReadFile(file)
	if err == nil {
		err = json.Unmarshal(data, &entries)
	}
	if err != nil {
		t.Errorf("%s: %v", file, err)
	}
	found := map[string]string{}
	for key, entry := range entries {
		if !strings.HasPrefix(key, area+".") || strings.Count(string(data), `"`+key+`":`) > 1 {
			t.Errorf("%s: %s is repeated, or does not begin with its area", file, key)
		}
		forms, plural := entry.(map[string]any)
		if !plural {
			forms = map[string]any{"one": entry, "other": entry}
		}
		var used [2][]string
		for i, form := range []string{"one", "other"} {
			sentence, _ := forms[form].(string)
			if sentence == "" || strings.Contains(placeholder.ReplaceAllString(sentence, ""), "{{") {
				t.Errorf("%s: %s is empty, or has more than plain placeholders", file, key)
			}
			// A language may spell "one" out, or need no plural at all.
			if plural {
				sentence += "{{.Count}}"
			}
			used[i] = slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(sentence, -1))))
		}
		if !slices.Equal(used[0], used[1]) {
			t.Errorf("%s: the plural forms of %s have different placeholders", file, key)
		}
		found[key] = strings.Join(used[1], " ")
	}
	return found
}

func TestEveryLanguageHasEverySentenceAndPlaceholder(t *testing.T) {
	for _, area := range areas(t) {
		english := placeholdersOf(t, Language{}, area)
		for _, l := range Languages()[1:] {
			other := placeholdersOf(t, l, area)
			for _, key := range slices.Sorted(maps.Keys(english)) {
				if got, ok := other[key]; !ok {
					t.Errorf("%s lacks %s", l.Tag(), key)
				} else if got != english[key] {
					t.Errorf("%s: %s has placeholders %q, but English has %q", l.Tag(), key, got, english[key])
				}
				delete(other, key)
			}
			for key := range other {
				t.Errorf("%s has %s, but English does not", l.Tag(), key)
			}
		}
	}
}

// A key in the source is a quoted "area.word" after T( or t(, or a template's T.
// One that is completed at run time needs some key that begins with it.
func TestEveryKeyInTheSourceHasASentence(t *testing.T) {
	use := regexp.MustCompile(`\b[Tt](?:\(\s*| )["'` + "`" + `]((?:` + strings.Join(areas(t), "|") + `)\.[\w.-]*)(\$\{|["'` + "`" + `]\s*\+)?`)
	keys := slices.Collect(maps.Keys(Language{}.Catalog()))
	module, uses := os.DirFS("../.."), 0
	err := fs.WalkDir(module, ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && file != "." && (entry.Name() == "node_modules" || entry.Name()[0] == '.'):
			return fs.SkipDir
		case strings.HasSuffix(file, "_test.go"), !slices.Contains([]string{".go", ".js", ".html", ".tmpl"}, path.Ext(file)):
			return nil
		}
		source, err := fs.ReadFile(module, file)
		for _, match := range use.FindAllStringSubmatch(string(source), -1) {
			uses++
			key, partial := match[1], match[2] != "" || strings.HasSuffix(match[1], ".")
			if !slices.ContainsFunc(keys, func(k string) bool { return k == key || partial && strings.HasPrefix(k, key) }) {
				t.Errorf("%s uses %s, which no catalog has", file, key)
			}
		}
		return err
	})
	if err != nil || uses == 0 {
		t.Fatalf("%d keys found: %v", uses, err)
	}
}

func TestSentencesAreFilledAsTemplatesWouldBe(t *testing.T) {
	for _, l := range Languages() {
		for key, entry := range l.Catalog() {
			for count := range 3 {
				args := Args{}
				for _, name := range placeholder.FindAllString(fmt.Sprint(entry), -1) {
					args[strings.Trim(name, "{.}")] = "<" + name + "%s>" // a value is never filled in its turn
				}
				args["Count"] = count
				sentence := entry
				if forms, ok := entry.(map[string]any); ok {
					if sentence = forms["other"]; count == 1 || count == 0 && l.Tag() == "fr" {
						sentence = forms["one"]
					}
				}
				var filled strings.Builder
				if err := template.Must(template.New(key).Parse(sentence.(string))).Execute(&filled, args); err != nil {
					t.Fatal(err)
				}
				if got, want := l.T(key, args), filled.String(); got != want {
					t.Errorf("%s %s: got %q, want %q", l.Tag(), key, got, want)
				}
			}
		}
	}
}
