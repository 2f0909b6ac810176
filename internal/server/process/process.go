// Package process runs "puluc serve" as a process of its own, for the tests and
// benchmarks that kill or measure it. The server is the calling program run again,
// so there is nothing to build first.
package process

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const marker = "PULUC_BE_SERVER"

// IsServer reports whether this process was started by [Start], and so must run
// the command line and nothing else.
func IsServer() bool { return os.Getenv(marker) != "" }

// Server is a running server.
type Server struct {
	URL string
	Cmd *exec.Cmd
	log bytes.Buffer
}

// Start runs puluc with some arguments, and returns once it has printed its
// address. Its tables and saved games go in dir.
func Start(dir string, args ...string) (*Server, error) { return Self.start(dir, args) }

// Binary is the path of a puluc, such as an earlier release.
type Binary string

// Self is the calling program.
const Self Binary = ""

func (p Binary) start(dir string, args []string) (_ *Server, err error) {
	path := string(p)
	if p == Self {
		if path, err = os.Executable(); err != nil {
			return nil, err
		}
	}
	s := &Server{Cmd: exec.Command(path, args...)}
	s.Cmd.Env = append(os.Environ(), marker+"=1", "GORACE=atexit_sleep_ms=0 halt_on_error=1",
		"PULUC_CACHE="+filepath.Join(dir, "cache"), "PULUC_DATA="+filepath.Join(dir, "data"))
	s.Cmd.Stderr = &s.log
	output, err := s.Cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := s.Cmd.Start(); err != nil {
		return nil, err
	}
	line, _ := bufio.NewReader(output).ReadString('\n')
	_, address, found := strings.Cut(strings.TrimSpace(line), "http://")
	if !found {
		return nil, errors.Join(fmt.Errorf("puluc printed %q and no address", line), s.Wait())
	}
	s.URL = "http://" + address
	go func() { _, _ = io.Copy(io.Discard, output) }() // it ends with the process
	return s, nil
}

// Serve starts "puluc serve" on a free port of loopback, with limits that one
// address can put any load through.
func Serve(dir, database string, args ...string) (*Server, error) {
	return Self.Serve(dir, database, args...)
}

// Serve is like the function [Serve].
func (p Binary) Serve(dir, database string, args ...string) (*Server, error) {
	return p.start(dir, append([]string{
		"serve", "--addr", "127.0.0.1:0", "--db", database, "--log-level", "warn",
		"--max-connections", "100000", "--max-address-connections", "100000", "--max-games-per-minute", "1000000",
	}, args...))
}

// Wait returns once the server has exited, with an error unless it succeeded.
func (s *Server) Wait() error {
	if err := s.Cmd.Wait(); err != nil {
		return fmt.Errorf("puluc: %w\n%s", err, s.log.Bytes())
	}
	return nil
}

// Stop asks the server to shut down, and waits. Windows can only kill it.
func (s *Server) Stop() error {
	if s.Cmd.Process.Signal(os.Interrupt) != nil {
		return s.Kill()
	}
	return s.Wait()
}

// Kill ends the server as "kill -9" does. It is an error if it had already failed.
func (s *Server) Kill() error {
	if s.Cmd.ProcessState != nil {
		return nil
	}
	killed := s.Cmd.Process.Kill()
	// Windows reports a killed process with the code 1, and the rest with -1.
	if err := s.Wait(); killed != nil || s.Cmd.ProcessState.ExitCode() > 1 {
		return err
	}
	return nil
}

// Log returns what the server wrote to standard error. It must have exited.
func (s *Server) Log() string { return s.log.String() }

// PeakMemory returns the most resident memory that the server has had, in MB. Only
// Linux says.
func (s *Server) PeakMemory() int {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.Cmd.Process.Pid))
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	kibibytes := 0
	_, _ = fmt.Sscan(rest, &kibibytes)
	return kibibytes * 1024 / 1e6
}
