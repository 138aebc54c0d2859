package load

import (
	"cmp"
	"context"
	"go/version"
	"os"
	"slices"
	"strings"
	"sync"
)

// List returns the packages that patterns name, with their dependencies. The
// error is for what stops the whole run; a fault of one package is its Problem.
func List(ctx context.Context, c Config, patterns []string) (*Graph, error) {
	if len(patterns) == 0 {
		patterns = []string{"./..."}
	}
	var (
		env    *goEnv
		envErr error
		wg     sync.WaitGroup
	)
	wg.Go(func() { env, envErr = c.env(ctx) })
	records, err := c.listWithFiles(ctx, patterns)
	wg.Wait()
	if envErr != nil {
		return nil, envErr
	}
	if err == nil {
		err = c.fatal(records, patterns)
	}
	if err != nil {
		if env.GOMOD == os.DevNull && (env.GOWORK == "" || env.GOWORK == "off") {
			return nil, errNoModule
		}
		return nil, err
	}
	graph := &Graph{Toolchain: env.GOVERSION, Arch: env.GOARCH, tests: c.Tests}
	graph.add(records)
	return graph, nil
}

// fatal returns the first reason why no useful result can come of records.
func (c Config) fatal(records []*listed, patterns []string) error {
	matched := false
	for _, r := range records {
		if r.Module != nil {
			if err := tooNew("module "+r.Module.Path, "go"+r.Module.GoVersion); err != nil {
				return err
			}
		}
		switch {
		case r.absent() && unfetched.MatchString(r.Error.Err):
			complaint := r.Error.Err
			if strings.HasPrefix(complaint, "module lookup disabled") { // the one that names nothing
				complaint = r.ImportPath + ": " + complaint
			}
			return explain(complaint)
		case r.absent() && !r.DepOnly && r.Error.Pos == "":
			return c.unmatched(r.ImportPath, r.Error.Err)
		}
		matched = matched || !r.DepOnly
	}
	if !matched {
		return c.unmatched(strings.Join(patterns, " "), "")
	}
	return nil
}

// add links records, which the go command lists after their imports. An import
// that is not yet listed closes a cycle, and is left out.
func (g *Graph) add(records []*listed) {
	byID := map[string]*Package{}
	for _, r := range records {
		if byID[r.ImportPath] != nil {
			continue
		}
		if tested, ok := strings.CutSuffix(r.ImportPath, ".test"); ok && r.Name == "main" && byID[tested] != nil && byID[tested].Dir == r.Dir {
			continue // the generated main package of a test
		}
		p := g.newPackage(r)
		written := map[string]string{}
		for path, id := range r.ImportMap {
			written[id] = path
		}
		for _, id := range r.Imports {
			if imported := byID[id]; imported != nil {
				p.Imports[cmp.Or(written[id], id)] = imported
			}
		}
		byID[p.ID] = p
		g.Packages = append(g.Packages, p)
	}
	// A package with its tests stands in for the package alone.
	for _, r := range records {
		if plain := byID[r.ForTest]; plain != nil && byID[r.ImportPath].Path == plain.Path {
			plain.Named = false
		}
	}
}

func (g *Graph) newPackage(r *listed) *Package {
	path, _, _ := strings.Cut(r.ImportPath, " [")
	p := &Package{
		ID: r.ImportPath, Path: path, Name: r.Name, Dir: r.Dir,
		Files:   slices.Sorted(slices.Values(r.files())),
		Imports: map[string]*Package{},
		Named:   !r.DepOnly, Own: !r.DepOnly, Only: r.only,
		Standard: r.Standard, Cgo: len(r.CgoFiles) > 0,
	}
	if r.Error != nil {
		p.Problem = strings.TrimPrefix(r.Error.Pos+": "+strings.TrimSpace(r.Error.Err), ": ")
	}
	switch {
	case r.Standard:
		if release, _, _ := strings.Cut(g.Toolchain, " "); version.IsValid(release) && !strings.Contains(release, "devel") {
			p.Release = g.Toolchain
		}
	case r.Module != nil:
		// The go command reads a go.mod with no go line as Go 1.16.
		p.GoVersion = "go" + cmp.Or(r.Module.GoVersion, "1.16")
		source := cmp.Or(r.Module.Replace, r.Module)
		p.Own = p.Own || source.Version == ""
		// A vendored module has no Dir, and its files can be edited.
		if source.Version != "" && r.Module.Dir != "" {
			p.Release = source.Path + "@" + source.Version
		}
	}
	return p
}
