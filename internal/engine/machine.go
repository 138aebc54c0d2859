// Package engine finds what a package's remote calls do when a dependency fails.
//
// It runs summaries on abstract values. Each entry point of the package is run
// once, following calls into other packages and taking both sides of a branch
// that it cannot decide. A loop around an operation is then put on trial: it is
// run again with the operation succeeding, timing out, answering 503 and so on,
// and what it does next tells a retry from pagination, polling or a periodic job.
package engine

import (
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/settings"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// Input is one package and all that its analysis may read.
type Input struct {
	Package  *ir.Package
	Library  ir.Library
	Models   *Models
	Settings *settings.Settings
	// Bindings and Slots are those of the user's packages that Package imports.
	Bindings []ir.Binding
	Slots    []trace.Slot
	// Reaches is set when one of them can make a remote call or wait.
	Reaches bool
	// Judged reports whether a key is in the Judged of one of them.
	Judged func(key uint64) bool
	// EveryRoute asks for a call once for each route that reaches it, which no rule needs.
	EveryRoute bool
}

// Run analyses one package of the user's code.
func Run(in Input) *trace.Trace {
	m := &machine{
		Input: in, out: &trace.Trace{},
		callees: map[ir.Symbol]*callee{}, functions: map[*ir.Func]*function{}, owners: map[string]*ir.Package{},
		globals: map[ir.Symbol]*global{}, fields: map[string]*value.Value{}, contexts: map[*value.Value]*Context{},
		awaited: map[*trace.Deadline]*loopScope{}, exercised: map[exercise]bool{}, slots: map[trace.Slot]bool{},
		repeats: map[uint64]*repeat{}, verdicts: map[uint64]*trace.Retry{},
		sized: map[*value.Value]bool{}, counters: map[*value.Object]int32{}, mentioned: map[[2]string]bool{}, reporting: map[*ir.Call]bool{}, changed: map[*value.Object]bool{},
		touched: map[*value.Object]bool{},
		locks:   map[string]*trace.Guard{},
		natives: map[value.Native]uint64{}, routes: map[uint64]bool{}, refuted: map[uint64]bool{}, loopSteps: map[uint64]int{},
	}
	m.run = m.newRun()
	m.runPackage()
	return m.out
}

// The work budgets, in steps. They are fixed so that a result never depends on
// the machine, the driver or the cache. A call past its budget ends as unknown.
const (
	entryBudget       = 200_000
	callBudget        = 60_000
	leastCallBudget   = 2_000
	dependencyBudget  = 20_000
	surveyBudget      = 20_000
	leastSurveyBudget = 400
	trialBudget       = 40_000
	longTrialBudget   = 400_000
	// trialsBudget is for all the trials under one entry point.
	trialsBudget           = 2_000_000
	dependencyTrialsBudget = 100_000
	// These are for all the trials of one loop, and of all loops. The package's own have more than those it only runs into.
	allLoopsBudget        = 16_000_000
	allForeignLoopsBudget = 2_000_000
	loopBudget            = 600_000
	foreignLoopBudget     = 300_000

	// A package's allowance grows with its instructions, and with the remote calls that
	// its work turns up, as far as packageBudget. Past it, budgets are cut to a tenth,
	// and past twice it to a hundredth. The trials of loops are counted apart.
	leastPackageBudget = 1_000_000
	instructionBudget  = 30
	remoteCallBudget   = 100_000
	packageBudget      = 5_000_000

	maxDepth           = 48
	maxDependencyDepth = 14
	maxNesting         = 400
)

// machine holds what is learnt once for a package.
type machine struct {
	Input
	*run
	out    *trace.Trace
	clocks value.Clocks
	order  int
	// total is the work done so far, but for the trials of loops, and allowance what a package of this size may take at full depth.
	total, allowance int

	callees   map[ir.Symbol]*callee
	functions map[*ir.Func]*function
	owners    map[string]*ir.Package
	globals   map[ir.Symbol]*global
	fields    map[string]*value.Value
	contexts  map[*value.Value]*Context
	// awaited holds, for each deadline that a select has watched, the loop that it was in.
	awaited   map[*trace.Deadline]*loopScope
	exercised map[exercise]bool
	slots     map[trace.Slot]bool
	repeats   map[uint64]*repeat
	// sized holds the lists whose length the code has checked against a maximum.
	sized     map[*value.Value]bool
	mentioned map[[2]string]bool
	reporting map[*ir.Call]bool
	settled   []span
	// changed holds the structs that the package itself has assigned to.
	changed  map[*value.Object]bool
	touched  map[*value.Object]bool
	counters map[*value.Object]int32
	locks    map[string]*trace.Guard
	natives  map[value.Native]uint64
	routes   map[uint64]bool
	verdicts map[uint64]*trace.Retry
	// refuted holds the loops that are seen to end on every failure of some remote call.
	refuted map[uint64]bool
	// loopSteps is what the trials of each loop have cost, and the other two are its sums.
	loopSteps                      map[uint64]int
	ownLoopSteps, foreignLoopSteps int
	bindings                       map[ir.Symbol][]binding
	routines                       int
	nesting                        int
	surveys                        int
	// weighing holds the packages of the functions whose effects are being worked out.
	weighing []string
	// postponed is work for when every function has been run.
	postponed []func()
}

// run is one line of execution. A survey interrupts one run with another.
type run struct {
	heap  *value.Heap
	frame *frame
	path  path
	scope scope
	task  *task
	trial *trial
	// surveying is set while the run only looks for what a function stores.
	surveying bool
	watch     func(field string, v *value.Value)

	steps, limit, trialSteps int
	// lastCost is the cost of the call that ended last.
	lastCost int
	// configured is the age of the task's oldest object that the current call has stored more than a plain constant in.
	configured int32
	// tally counts what calls have come to, so that a caller can tell what its callee does.
	tally tally
	// attempts are the operations that the enclosing loops might be repeating.
	attempts []operation
	measured *measured
	spawns   []spawned
}

// tally counts calls by kind. The nearby ones start a subprocess or name a Unix socket.
type tally struct{ remote, unseen, local, waits, nearby int }

func (m *machine) newRun() *run {
	return &run{heap: value.NewHeap(&m.clocks, m.foreignField), task: &task{ran: map[*function]bool{}}, limit: entryBudget}
}

// recording reports whether what happens now belongs in the trace.
func (m *machine) recording() bool { return m.trial == nil && !m.surveying }

// used returns the work done against the current budget.
func (m *machine) used() int { return m.steps + m.heap.Work/4 }

// spent reports whether the current call must be given up.
func (m *machine) spent() bool {
	return m.used() > m.limit || m.trial != nil && m.trial.over
}

// allow sets the budget of the work that follows, and returns the one to restore.
func (m *machine) allow(steps int) int {
	outer := m.limit
	m.limit = min(outer, m.used()+steps)
	return outer
}

// aside runs work on a budget of its own, at no cost to the current one, and returns its cost.
func (m *machine) aside(budget int, work func()) int {
	steps, heapWork, limit := m.steps, m.heap.Work, m.limit
	ofLoop := m.trial != nil && !m.trial.ofFallback()
	switch allowance := m.allowance + min(packageBudget, remoteCallBudget*len(m.out.Calls)); {
	case ofLoop:
	case m.total > 2*allowance:
		budget /= 100
	case m.total > allowance:
		budget /= 10
	}
	m.steps, m.heap.Work, m.limit = 0, 0, budget
	work()
	cost := m.used()
	m.total += choose(ofLoop, 0, cost)
	m.steps, m.heap.Work, m.limit = steps, heapWork, limit
	return cost
}

func (m *machine) next() int {
	m.order++
	return m.order
}

// owner returns a package of the user's code, or nil.
func (m *machine) owner(path string) *ir.Package {
	pkg, ok := m.owners[path]
	if !ok {
		pkg = m.Library.Package(path)
		m.owners[path] = pkg
	}
	return pkg
}

// scope is what encloses the running code, beyond its frames.
type scope struct {
	// since hides the deadlines that began before a goroutine, a deferred call or a request did.
	since   int
	routine int
	held    *hold
	inbound *trace.Inbound
	write   *trace.Deadline
	loop    *loopScope
	spawn   *trace.Spawn
	// spawnDepth is the depth of the frame that started it.
	spawnDepth int
	breaker    *trace.Breaker
	client     *trace.Client
	// sending tells one request through a client from the next.
	sending int
	sentAt  *trace.Path
	// swallowing is set under a call whose error the package does not simply pass up.
	swallowing bool
	// settled is set while another package's code is run only for what it builds.
	settled bool
	probe   *trace.Path
}

// plain reports whether nothing around a call could add to what its own package found.
func (m *machine) plain() bool {
	s := &m.scope
	return s.held == nil && s.write == nil && s.client == nil && s.breaker == nil && s.probe == nil && (!m.EveryRoute || s.inbound == nil && s.spawn == nil) && (s.inbound == nil || !m.Settings.Strict && m.Settings.InboundDeadline == 0) && !s.swallowing &&
		!s.loop.mayRepeat() && s.piling() == nil
}
