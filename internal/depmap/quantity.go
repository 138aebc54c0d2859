package depmap

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/resilvet/resilvet/internal/rule"
)

// Span is a length of time, Endless or Unknown.
type Span time.Duration

// The spans that are no duration.
const (
	Unknown Span = 0
	Endless Span = math.MaxInt64
)

// Finite reports whether s is a duration.
func (s Span) Finite() bool { return s != Unknown && s != Endless }

// Sooner returns what bounds work that both spans bound. An unknown one can only shorten a duration.
func (s Span) Sooner(t Span) Span {
	if s.Finite() == t.Finite() || s == Endless || t == Endless {
		return min(s, t)
	}
	return max(s, t)
}

func (s Span) String() string {
	switch s {
	case Unknown:
		return "unknown"
	case Endless:
		return "none"
	}
	return rule.Duration(time.Duration(s))
}

// MarshalText writes a Go duration in full, "none" or "unknown".
func (s Span) MarshalText() ([]byte, error) {
	if s.Finite() {
		return []byte(time.Duration(s).String()), nil
	}
	return []byte(s.String()), nil
}

// UnmarshalText undoes MarshalText.
func (s *Span) UnmarshalText(text []byte) error {
	for _, *s = range []Span{Unknown, Endless} {
		if s.String() == string(text) {
			return nil
		}
	}
	d, err := time.ParseDuration(string(text))
	if *s = Span(d); err == nil && d <= 0 {
		return fmt.Errorf("%q is not a positive duration", text)
	}
	return err
}

// Count is a number of attempts or requests, Unlimited or Uncounted.
type Count int

// The counts that are no number.
const (
	Uncounted Count = 0
	Unlimited Count = math.MaxInt32
)

// Finite reports whether c is a number.
func (c Count) Finite() bool { return c != Uncounted && c != Unlimited }

// Times multiplies two counts.
func (c Count) Times(d Count) Count {
	if c == Unlimited || d == Unlimited {
		return Unlimited
	}
	return Count(min(int64(c)*int64(d), int64(Unlimited)))
}

// Greater returns the worse of two counts.
func (c Count) Greater(d Count) Count {
	if worse := max(c, d); worse == Unlimited || min(c, d) != Uncounted {
		return worse
	}
	return Uncounted
}

func (c Count) String() string {
	switch c {
	case Uncounted:
		return "unknown"
	case Unlimited:
		return "unlimited"
	}
	return strconv.Itoa(int(c))
}

// MarshalJSON writes a number, "unlimited" or "unknown".
func (c Count) MarshalJSON() ([]byte, error) {
	if c.Finite() {
		return []byte(c.String()), nil
	}
	return []byte(strconv.Quote(c.String())), nil
}

// UnmarshalJSON undoes MarshalJSON.
func (c *Count) UnmarshalJSON(text []byte) error {
	for _, *c = range []Count{Uncounted, Unlimited} {
		if c.String() == strings.Trim(string(text), `"`) {
			return nil
		}
	}
	n, err := strconv.ParseUint(string(text), 10, 31)
	*c = Count(n)
	return err
}
