package runtimecheck

import (
	"fmt"
	"time"
)

// retryWindow is the longest wait after which a repeat still counts as a retry.
const retryWindow = time.Minute

// An operationID is shared by a call and its retries.
type operationID struct {
	goroutine goroutineID
	request   *inbound
	target    uint64
}

type finishedCall struct {
	Outcome
	started, ended  time.Time
	key, credential uint64 // hashes; 0 if absent

	attempt   int // counted from 1
	immediate bool
	samples   [2]*sample // await the gap before the retry, if there is one
}

// follows returns the gap since earlier, if f repeats it.
func (f finishedCall) follows(earlier finishedCall) (gap time.Duration, ok bool) {
	gap = f.started.Sub(earlier.ended)
	return gap, f.Payload != 0 && f.Payload == earlier.Payload && gap <= retryWindow
}

// judgeRepeat files a finished call, and judges it if it is a retry.
func (c *Checker) judgeRepeat(id operationID, at site, call Call, now finishedCall) (found []suspicion) {
	c.mu.Lock()
	defer c.mu.Unlock()
	history, ok := c.sites.Get(at)
	if !ok {
		history = new(siteHistory)
		c.sites.Put(at, history)
	}

	now.attempt = 1
	if earlier, ok := c.successes.Get(id); ok {
		c.successes.Delete(id)
		if gap, ok := now.follows(earlier); ok {
			history.notePeriod(gap)
		}
	}
	if earlier, ok := c.failures.Get(id); ok {
		c.failures.Delete(id)
		if gap, ok := now.follows(earlier); ok && !history.isPeriod(gap) {
			now.attempt, now.immediate = earlier.attempt+1, gap < immediateGap
			found = append(judgeRetry(call, earlier, now), history.judgeGap(call.Label, earlier, gap)...)
		}
	}

	if now.Failure == NoFailure {
		c.successes.Put(id, now)
	} else {
		now.samples = history.expectGap(now.attempt, now.ended)
		c.failures.Put(id, now)
	}
	return found
}

// judgeRetry asks whether the call should have been repeated at all.
func judgeRetry(call Call, earlier, now finishedCall) []suspicion {
	retried := func(c check, how string) []suspicion {
		return []suspicion{{c, fmt.Sprintf("%s is sent again after %s%s", call.Label, earlier.Status, how)}}
	}
	switch {
	case earlier.Failure == Permanent, earlier.Failure == Unauthenticated && now.credential == earlier.credential:
		return retried(retryPermanent(call.Protocol), ", an answer that cannot change")
	case earlier.Failure != MaybeApplied || !call.NeedsKey || now.PayloadHasKey:
		return nil
	case now.key == 0:
		return retried(noKey, " with no idempotency key")
	case now.key != earlier.key:
		return retried(freshKey, " with a new idempotency key")
	}
	return nil
}
