package patch

import (
	"cmp"
	"fmt"
	"go/format"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sort"
	"strings"

	"github.com/aymanbagabas/go-udiff"
	"github.com/google/renameio/v2/maybe"

	"github.com/resilvet/resilvet/internal/finding"
)

// File is one file before and after its fixes.
type File struct {
	Path, Old, New string
	Fixes          int
}

// Files applies the plan in memory. Of two fixes that overlap, the later is left out.
func (p Plan) Files() ([]File, error) {
	edits := map[string][]udiff.Edit{}
	fixes := map[string]int{}
	for _, repair := range slices.SortedFunc(maps.Keys(p), func(a, b finding.Repair) int {
		return cmp.Or(a.At.Compare(b.At), cmp.Compare(a.Kind, b.Kind))
	}) {
		if merged, ok := merge(edits[repair.At.File], p[repair]); ok {
			edits[repair.At.File] = merged
			fixes[repair.At.File]++
		}
	}
	var files []File
	for _, path := range slices.Sorted(maps.Keys(edits)) {
		old, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		edited, err := apply(string(old), edits[path])
		if err != nil {
			return nil, fmt.Errorf("fixing %s: %w", path, err)
		}
		files = append(files, File{path, string(old), edited, fixes[path]})
	}
	return files, nil
}

// merge adds one fix to accepted, which is in order. Fixes share an edit when they add the same import.
func merge(accepted []udiff.Edit, fix []Edit) ([]udiff.Edit, bool) {
	var added []udiff.Edit
	for _, e := range fix {
		edit := udiff.Edit{Start: e.Start.Offset, End: e.End.Offset, New: e.Text}
		first := sort.Search(len(accepted), func(i int) bool { return accepted[i].End >= edit.Start })
		touching := accepted[first:sort.Search(len(accepted), func(i int) bool { return accepted[i].Start > edit.End })]
		if slices.Contains(touching, edit) {
			continue
		}
		if slices.ContainsFunc(touching, func(other udiff.Edit) bool { return edit.Start < other.End && other.Start < edit.End }) {
			return nil, false
		}
		added = append(added, edit)
	}
	for _, edit := range added {
		accepted = slices.Insert(accepted, sort.Search(len(accepted), func(i int) bool {
			return cmp.Or(accepted[i].Start-edit.Start, accepted[i].End-edit.End) > 0
		}), edit)
	}
	return accepted, true
}

// apply keeps a file's line ends, and runs gofmt only where that changes nothing but the edits.
func apply(old string, edits []udiff.Edit) (string, error) {
	if strings.Contains(old, "\r\n") {
		for i := range edits {
			edits[i].New = strings.ReplaceAll(edits[i].New, "\n", "\r\n")
		}
	}
	edited, err := udiff.Apply(old, edits)
	if err != nil {
		return "", err
	}
	formatted, err := format.Source([]byte(edited))
	if err != nil {
		return "", err
	}
	if before, err := format.Source([]byte(old)); err == nil && string(before) == old {
		return string(formatted), nil
	}
	return edited, nil
}

// Diff is the change as a patch for `git apply`, with the file under a slash-separated name.
func (f File) Diff(name string) string { return udiff.Unified("a/"+name, "b/"+name, f.Old, f.New) }

// Write puts New in the file.
func (f File) Write() error { return replace(f.Path, f.New) }

// Restore puts Old back.
func (f File) Restore() error { return replace(f.Path, f.Old) }

// replace works in one step, so that an interrupt leaves the file whole.
func replace(path, content string) error {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	return maybe.WriteFile(path, []byte(content), info.Mode().Perm())
}
