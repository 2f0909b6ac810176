package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/puluc-game/puluc/bot"
	"github.com/puluc-game/puluc/internal/cli/execbot"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/tui/play"
)

// isProgram reports whether a player is an exec:COMMAND.
func isProgram(player string) bool {
	return strings.HasPrefix(strings.ToLower(strings.TrimSpace(player)), play.ProgramPrefix)
}

// programs are the exec:COMMAND bots of one run. Only what the user typed on the
// command line is ever given to add.
type programs struct {
	timeout time.Duration
	bots    []*execbot.Bot
}

func (p *programs) addFlag(cmd *cobra.Command) {
	cmd.Flags().DurationVar(&p.timeout, "timeout", execbot.DefaultTimeout, "how long an exec: bot may take over a move")
}

// add returns the bot of a player for which isProgram holds, and what records
// call it. Its standard error goes to log, or with nil is kept for a failure.
func (p *programs) add(player string, log io.Writer) (_ bot.Bot, name string, _ error) {
	_, command, _ := strings.Cut(player, ":")
	command = strings.TrimSpace(command)
	if command == "" {
		return nil, "", errors.New(`"exec:" needs a command, such as "exec:python3 bot.py"`)
	}
	if p.timeout <= 0 {
		return nil, "", fmt.Errorf("--timeout %v: want a time such as 30s", p.timeout)
	}
	program := &execbot.Bot{Command: command, Timeout: p.timeout, Log: log}
	p.bots = append(p.bots, program)
	name, _ = referee.CleanName(play.ProgramPrefix + command) // a long one is kept
	return program, name, nil
}

func (p *programs) close() {
	for _, program := range p.bots {
		program.Close()
	}
}
