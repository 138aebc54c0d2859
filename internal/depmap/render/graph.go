package render

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"github.com/resilvet/resilvet/internal/depmap"
)

// graph is who calls what. Both lists are in a fixed order.
type graph struct {
	nodes []*node
	edges []*edge
}

// node is a service, or a dependency that is no service of the map.
type node struct {
	id, name, label string
	service         bool
}

type edge struct {
	from, to *node
	calls    map[string]bool
	// timeout and requests are the worst of its calls.
	timeout  depmap.Span
	requests depmap.Count
	faulty   bool
}

// otherCode stands for the functions whose callers are out of sight, which would each be a node.
const otherCode = "other code"

func (r report) graph() graph {
	nodes, edges, faulty := map[string]*node{}, map[string]*edge{}, r.faultyCalls()
	nodeFor := func(name, label string, service bool) *node {
		id := "n" + digest(fmt.Sprint(name, service))
		if nodes[id] == nil {
			nodes[id] = &node{id, name, label, service}
		}
		return nodes[id]
	}
	services := map[string]bool{}
	for _, chain := range r.Chains {
		kind := chain.Entry.Kind
		services[chain.Entry.Service] = services[chain.Entry.Service] || kind != depmap.Function && kind != depmap.Worker
	}
	for _, call := range r.Calls {
		for _, reach := range call.Reaches {
			caller := otherCode
			if services[reach.Entry.Service] {
				caller = reach.Entry.Service
			}
			var to *node
			if callee := reach.Handler.Service; callee != "" {
				to = nodeFor(callee, depmap.ServiceName(callee), true)
			} else {
				to = nodeFor(reach.Dependency, dependencyName(reach.Dependency, call), false)
			}
			from := nodeFor(caller, depmap.ServiceName(caller), true)
			e := edges[from.id+to.id]
			if e == nil {
				e = &edge{from: from, to: to, calls: map[string]bool{}, requests: 1}
				edges[from.id+to.id] = e
			}
			e.calls[call.ID], e.faulty = true, e.faulty || faulty[call.ID]
			e.timeout, e.requests = max(e.timeout, reach.Schedule.Timeout()), e.requests.Greater(reach.Schedule.Requests())
		}
	}
	byName := func(a, b *node) int { return cmp.Or(cmp.Compare(a.label, b.label), cmp.Compare(a.id, b.id)) }
	return graph{slices.SortedFunc(maps.Values(nodes), byName), slices.SortedFunc(maps.Values(edges), func(a, b *edge) int {
		return cmp.Or(byName(a.from, b.from), byName(a.to, b.to))
	})}
}

func (r report) faultyCalls() map[string]bool {
	faulty := map[string]bool{}
	for _, fault := range r.Faults {
		faulty[fault.Call] = true
	}
	return faulty
}

func (e *edge) label() string {
	switch timeout := e.timeout.String(); {
	case e.timeout == depmap.Endless:
		return "no timeout"
	case e.requests == 1:
		return timeout
	default:
		return e.requests.String() + " × " + timeout
	}
}

// digest names something by its content, so that adding one thing renames no other.
func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return fmt.Sprintf("%x", sum[:5])
}
