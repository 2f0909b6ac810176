package host

import (
	"strings"
	"time"

	"github.com/puluc-game/puluc/record"
)

// DateDoubt is why a record's date was not taken. The tag is then kept as it was written.
type DateDoubt string

// The doubts.
const (
	NoDoubt        DateDoubt = ""
	AmbiguousDate  DateDoubt = "ambiguous_date" // the day and the month could be either way round
	UnreadableDate DateDoubt = "unreadable_date"
)

// fileClock says when the games of a file began, so that they keep their order.
type fileClock struct {
	now   time.Time
	games int // so far
	last  time.Time
}

func (c *fileClock) startOf(rec *record.Record) (time.Time, DateDoubt) {
	c.games++
	started, err := time.Parse(time.RFC3339, rec.Tag(tagStarted))
	if err == nil && started.Unix() >= 0 && started.Before(c.now.Add(time.Minute)) {
		if started.UnixMilli() == c.last.UnixMilli() {
			started = c.last.Add(time.Microsecond)
		}
		c.last = started
		return started, NoDoubt
	}
	day, doubt := readDate(rec.Tag(tagDate))
	started = day.Add(12 * time.Hour) // noon in UTC is that day nearly everywhere
	if started.Unix() < 0 || started.After(c.now) {
		started = c.now
	}
	return started.Add(time.Duration(c.games) * time.Microsecond), doubt
}

// dateLayouts are for a date whose punctuation has become single spaces.
var dateLayouts = []string{"2006 1 2", "20060102", "2 January 2006", "January 2 2006", "2 Jan 2006", "Jan 2 2006"}

// readDate returns the zero time unless the text can be only one day.
func readDate(text string) (time.Time, DateDoubt) {
	if text == "" || strings.Contains(text, "?") { // as chess writes what is not known
		return time.Time{}, NoDoubt
	}
	fields := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" .,/-‐‑–", r) })
	plain := strings.Join(fields, " ")
	for _, layout := range dateLayouts {
		if day, err := time.Parse(layout, plain); err == nil {
			return day, NoDoubt
		}
	}
	dayFirst, notDayFirst := time.Parse("2 1 2006", plain)
	monthFirst, notMonthFirst := time.Parse("1 2 2006", plain)
	switch {
	case notDayFirst != nil && notMonthFirst != nil:
		return time.Time{}, UnreadableDate
	case notDayFirst != nil:
		return monthFirst, NoDoubt
	case notMonthFirst != nil || dayFirst.Equal(monthFirst):
		return dayFirst, NoDoubt
	}
	return time.Time{}, AmbiguousDate
}
