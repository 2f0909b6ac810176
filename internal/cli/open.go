package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/spf13/cobra"

	"github.com/puluc-game/puluc/internal/server"
)

// homePort spells PULU on a telephone.
const homePort = 7858

type openFlags struct {
	port      int
	noBrowser bool
}

// openByDefault has puluc, with no command, open the game in a browser.
func openByDefault(root *cobra.Command) {
	var flags openFlags
	root.Flags().IntVar(&flags.port, "port", homePort, "the port to try first; 0 takes any that is free")
	root.Flags().BoolVar(&flags.noBrowser, "no-browser", false, "only print the address")
	root.RunE = func(cmd *cobra.Command, _ []string) error { return runOpen(cmd, flags) }
}

func runOpen(cmd *cobra.Command, flags openFlags) error {
	if flags.port < 0 || flags.port > 65535 {
		return fmt.Errorf("--port %d: want 0 to 65535", flags.port)
	}
	if _, err := listedAddresses(); err != nil {
		return err
	}
	database, err := databasePath("games.db")
	if err != nil {
		return err
	}
	show := func(message, address string) {
		fmt.Fprintln(cmd.OutOrStdout(), message, address)
		if !flags.noBrowser && openBrowser(address) != nil {
			fmt.Fprintln(cmd.OutOrStdout(), "Open that address in your browser.")
		}
	}
	instance := newInstance(filepath.Dir(database))
	running, err := instance.register(cmd.Context())
	if err != nil {
		return err
	}
	if running != "" {
		show("Puluc is already at", running)
		return nil
	}
	defer instance.release()

	listener, err := server.ListenNear(netip.AddrFrom4([4]byte{127, 0, 0, 1}), flags.port)
	if err != nil {
		return err
	}
	defer listener.Close()
	local := &server.Local{Addresses: networkAddresses, Changed: func(address string) {
		if address == "" {
			fmt.Fprintln(cmd.OutOrStdout(), "Closed to other devices.")
		} else {
			fmt.Fprintln(cmd.OutOrStdout(), "Open to other devices at", address)
		}
	}}
	s := service{
		database: database, web: server.Options{Local: local},
		log: slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), &slog.HandlerOptions{Level: slog.LevelWarn})),
	}
	return s.run(cmd, listener, func() error {
		address := localURL(listener.Addr().(*net.TCPAddr))
		if err := instance.publish(address); err != nil {
			return err
		}
		show("Puluc is at", address)
		fmt.Fprintln(cmd.OutOrStdout(), "Press Ctrl+C to stop. Your games are saved as you play.")
		return nil
	})
}

// instance lets a second puluc find the first. The lock, which dies with its process,
// says that there is one; the file says where.
type instance struct {
	lock *flock.Flock
	file string
}

func newInstance(dir string) instance {
	return instance{flock.New(filepath.Join(dir, "running.lock")), filepath.Join(dir, "running.txt")}
}

// register makes this the running puluc, or returns the address of the one that is.
func (l instance) register(ctx context.Context) (running string, _ error) {
	if err := os.MkdirAll(filepath.Dir(l.file), 0o700); err != nil {
		return "", err
	}
	for range 100 {
		if mine, err := l.lock.TryLock(); err != nil {
			return "", err
		} else if mine {
			if err := os.Remove(l.file); !errors.Is(err, fs.ErrNotExist) {
				return "", err
			}
			return "", nil
		}
		// The other may be starting, and about to replace the address of one that was killed.
		select {
		case <-ctx.Done():
			return "", ctx.Err()
		case <-time.After(100 * time.Millisecond):
		}
		text, _ := os.ReadFile(l.file)
		if address, whole := strings.CutSuffix(string(text), "\n"); whole {
			return address, nil
		}
	}
	return "", fmt.Errorf("another puluc holds %s, but does not say where it is", l.lock.Path())
}

func (l instance) publish(address string) error {
	return os.WriteFile(l.file, []byte(address+"\n"), 0o600)
}

func (l instance) release() {
	// The next instance copes with whatever is left behind.
	_ = os.Remove(l.file)
	_ = l.lock.Unlock()
}

func openBrowser(address string) error {
	command := []string{"xdg-open"}
	switch runtime.GOOS {
	case "darwin":
		command = []string{"open"}
	case "windows":
		command = []string{"rundll32", "url.dll,FileProtocolHandler"}
	}
	if chosen, err := exec.LookPath(os.Getenv("BROWSER")); err == nil {
		command = []string{chosen}
	}
	opener := exec.Command(command[0], append(command[1:], address)...)
	if err := opener.Start(); err != nil {
		return err
	}
	// An opener that fails does so at once; one that goes on running is the browser.
	done := make(chan error, 1)
	go func() { done <- opener.Wait() }()
	select {
	case err := <-done:
		return err
	case <-time.After(300 * time.Millisecond):
		return nil
	}
}
