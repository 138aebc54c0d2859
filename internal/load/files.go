package load

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// listWithFiles is Config.list, except that a file stands for its part of the
// package that holds it. The go command would make a package of that file
// alone, which seldom type-checks.
func (c Config) listWithFiles(ctx context.Context, patterns []string) ([]*listed, error) {
	var packages []string
	files := map[string][]string{} // base names by directory pattern
	for _, pattern := range patterns {
		if dir, ok := c.directoryOf(pattern); ok {
			files[dir] = append(files[dir], filepath.Base(pattern))
		} else {
			packages = append(packages, pattern)
		}
	}
	dirs := slices.Sorted(maps.Keys(files))
	records, err := c.list(ctx, slices.Concat(packages, dirs))
	if err != nil {
		return nil, err
	}
	for _, dir := range dirs {
		i := slices.IndexFunc(records, func(r *listed) bool { return slices.Contains(r.Match, dir) })
		if i < 0 {
			continue
		}
		holder := records[i]
		wholly := len(holder.Match) > 1 || slices.Contains(packages, dir)
		strays := files[dir]
		for _, r := range records {
			if r.Dir == holder.Dir && !r.DepOnly {
				strays = slices.DeleteFunc(slices.Clone(strays), func(name string) bool {
					return slices.Contains(r.files(), name) || strings.HasSuffix(name, "_test.go")
				})
				if !wholly {
					r.only = files[dir]
				}
			}
		}
		if len(strays) == 0 {
			continue
		}
		// Build constraints leave these out of the package, as they do a generator script.
		if holder.absent() && !wholly {
			records = slices.Delete(records, i, i+1)
		}
		for i, name := range strays {
			strays[i] = dir + string(filepath.Separator) + name
		}
		more, err := c.list(ctx, strays)
		if err != nil {
			return nil, err
		}
		for _, r := range more {
			if !r.DepOnly {
				r.ImportPath += " [" + dir + "]"
			}
		}
		records = append(records, more...)
	}
	return records, nil
}

// directoryOf returns the pattern for the directory of a Go file, if pattern names one.
func (c Config) directoryOf(pattern string) (string, bool) {
	if !strings.HasSuffix(pattern, ".go") {
		return "", false
	}
	path, dir := pattern, filepath.Dir(pattern)
	if !filepath.IsAbs(pattern) {
		path = filepath.Join(c.Dir, pattern)
		if dir != "." && filepath.IsLocal(dir) {
			dir = "./" + dir
		}
		dir = filepath.ToSlash(dir)
	}
	info, err := os.Stat(path)
	return dir, err == nil && !info.IsDir()
}
