package site

import (
	"regexp"
	"strings"
	"testing"

	"github.com/puluc-game/puluc/internal/site/assets"
	"github.com/puluc-game/puluc/internal/testkit"
)

func TestStaticPagesLeadOnlyToEachOtherOrToTheNamedServer(t *testing.T) {
	source, scripts := Source()
	modules, classic := StaticScripts()
	built, err := assets.Build(source, append(scripts, modules...), classic...)
	testkit.Must(t, err)
	reference := regexp.MustCompile(`\s(?:href|src)="([^"#?]*)`)
	for _, server := range []string{"", "https://puluc.example.org/play/"} {
		pages, err := StaticPages(built, server)
		testkit.Must(t, err)
		for name, page := range pages {
			for _, match := range reference.FindAllStringSubmatch(string(page), -1) {
				to := match[1]
				_, asset := built.Files[strings.TrimPrefix(to, built.Folder())]
				if !asset && pages[to] == nil && to != "" && !strings.HasPrefix(to, "https://") {
					t.Errorf("%s leads to %q", name, to)
				}
			}
		}
		home := string(pages["index.es.html"])
		said, linked := strings.Contains(home, "necesitan un servidor, y esta copia de Puluc no tiene.</p>"), strings.Contains(home, `class?lang=es"`)
		if said != (server == "") || linked == said || !strings.Contains(home, `href="rules.es.html"`) {
			t.Errorf("with the server %q: it says that there is none: %v; it links to a class: %v", server, said, linked)
		}
	}
}
