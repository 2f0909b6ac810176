package pgtest

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/puluc-game/puluc/internal/testkit"
)

// Pooler runs PgBouncer, in session mode, until the test ends, and returns a
// database's URL by way of it. It is skipped or fails as [Start] is.
func (s *Server) Pooler(t testing.TB, database string) string {
	t.Helper()
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		program, err = exec.LookPath("/usr/sbin/pgbouncer")
	}
	if err != nil && os.Getenv("PULUC_NO_SKIP") == "" {
		t.Skip("skipped: ", err)
	}
	port, portErr := freePort()
	testkit.Must(t, errors.Join(err, portErr))
	settings := fmt.Appendf(nil, `[databases]
* = host=127.0.0.1 port=%d user=puluc
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %d
unix_socket_dir =
auth_type = any
pool_mode = session
`, s.port, port)
	testkit.Must(t, os.WriteFile(filepath.Join(s.dir, "pgbouncer.ini"), settings, 0o644))
	cmd := exec.CommandContext(t.Context(), program, "--quiet", "pgbouncer.ini")
	cmd.Dir = s.dir
	testkit.Must(t, errors.Join(dropRoot(cmd), cmd.Start()))
	t.Cleanup(func() { _ = cmd.Wait() }) // the end of the test has killed it
	address := fmt.Sprint("127.0.0.1:", port)
	testkit.Eventually(t, "PgBouncer listens", func() bool {
		conn, err := net.Dial("tcp", address)
		return err == nil && conn.Close() == nil
	})
	return strings.Replace(database, fmt.Sprint("127.0.0.1:", s.port), address, 1)
}
