package execbot

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"unicode"
)

const (
	longestQuote = 200 // bytes
	keptErrors   = 20  // lines, enough for most stack traces
)

// exchange is a line sent, and what came back.
type exchange struct {
	question, answer string
	answered         bool
}

// transcript shows what a killed process was last sent, and what it said. The
// exchange before is there too, since a stray line puts every answer one behind.
func (p *process) transcript() string {
	var lines []string
	for _, e := range []exchange{p.previous, p.current} {
		if e.question == "" {
			continue
		}
		answer := "nothing"
		if e.answered {
			answer = quote(e.answer)
		}
		lines = append(lines, "  sent:     "+e.question, "  received: "+answer)
	}
	for _, line := range p.stderr.last {
		lines = append(lines, "  stderr:   "+line)
	}
	return strings.Join(lines, "\n")
}

// errorLog passes a program's standard error on, or else keeps the end of it.
type errorLog struct {
	from *os.File
	to   io.Writer
	last []string
}

func (l *errorLog) read() {
	for lines := bufio.NewReader(l.from); ; {
		raw, _, err := lines.ReadLine() // a long line comes in parts
		if err != nil {
			return
		}
		if line := escape(string(raw)); l.to != nil {
			fmt.Fprintln(l.to, line)
		} else {
			l.last = append(l.last[max(len(l.last)+1-keptErrors, 0):], line)
		}
	}
}

func quote(text string) string {
	if len(text) > longestQuote {
		return strconv.Quote(text[:longestQuote]) + "…"
	}
	return strconv.Quote(text)
}

// escape spells out whatever a terminal could take for a command.
func escape(text string) string {
	var safe strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) || r == '\t' {
			safe.WriteRune(r)
		} else {
			safe.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return safe.String()
}
