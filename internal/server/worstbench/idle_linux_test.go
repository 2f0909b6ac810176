package worstbench

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/puluc-game/puluc/internal/api/apiclient"
	"github.com/puluc-game/puluc/internal/server/process"
	"github.com/puluc-game/puluc/internal/testkit"
)

// cpuTime returns how much a process has used so far.
func cpuTime(b *testing.B, pid int) time.Duration {
	b.Helper()
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	testkit.Must(b, err)
	_, afterName, _ := strings.Cut(string(stat), ") ")
	var user, system time.Duration
	_, err = fmt.Sscan(strings.Join(strings.Fields(afterName)[11:13], " "), &user, &system)
	testkit.Must(b, err)
	return (user + system) * 10 * time.Millisecond // Linux counts them in hundredths of a second
}

// BenchmarkIdleClass has 300 pupils and their teacher ask for news as their pages do, while nothing happens.
func BenchmarkIdleClass(b *testing.B) {
	const idlePupils, pupilsWait, settling, span = 300, 10 * time.Second, 2 * time.Second, 20 * time.Second
	dir := b.TempDir()
	server, err := process.Serve(dir, filepath.Join(dir, "games.db"))
	testkit.Must(b, err)
	b.Cleanup(func() { _ = server.Kill() })
	anybody := apiclient.Client{URL: server.URL, HTTP: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: idlePupils + 1}}}
	var made struct {
		Token string
		Class struct{ ID string }
	}
	testkit.Must(b, anybody.Call(b.Context(), "POST /api/classes", nil, &made))
	class, teacher := "/api/classes/"+made.Class.ID, anybody
	teacher.Token = made.Token
	testkit.Must(b, teacher.Call(b.Context(), "POST "+class+"/meeting", apiclient.Body{"action": "mode", "mode": "rounds"}, nil))

	ctx, leave := context.WithCancel(b.Context())
	var pages sync.WaitGroup
	defer pages.Wait()
	defer leave()
	follow := func(who apiclient.Client, route string, wait time.Duration) {
		var news struct{ Stamp string }
		for ctx.Err() == nil {
			asked := fmt.Sprintf("GET %s/%s?wait=%.0f&after=%s", class, route, wait.Seconds(), news.Stamp)
			if err := who.Call(ctx, asked, nil, &news); err != nil && ctx.Err() == nil {
				b.Error(err)
				return
			}
		}
	}
	for n := range idlePupils {
		var enrolled struct{ Token string }
		testkit.Must(b, anybody.Call(ctx, "POST "+class+"/pupils", apiclient.Body{"names": []string{fmt.Sprint(n)}}, &enrolled))
		pupil := anybody
		pupil.Token = enrolled.Token
		pages.Go(func() { follow(pupil, "place", pupilsWait) })
		time.Sleep(pupilsWait / idlePupils) // so that they do not all ask at once
	}
	pages.Go(func() { follow(teacher, "meeting", 15*time.Second) })
	time.Sleep(settling)

	before := cpuTime(b, server.Cmd.Process.Pid)
	for b.Loop() {
		time.Sleep(span)
	}
	used := cpuTime(b, server.Cmd.Process.Pid) - before
	b.ReportMetric(100*used.Seconds()/(float64(b.N)*span.Seconds()), "%-of-a-core")
}
