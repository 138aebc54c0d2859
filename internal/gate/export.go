package gate

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// The modes of git's tree entries that are not plain files.
const (
	modeSymlink   = "120000"
	modeSubmodule = "160000"
)

// assets are the extensions of files that can be many or large, and that no analysis reads.
var assets = strings.Fields(".css .gif .gz .html .ico .jpeg .jpg .js .jsx .map .md .mp4 .pdf .png .svg .ts .tsx .ttf .vue .wasm .webp .woff .woff2 .zip")

type treeEntry struct{ mode, object, name string }

// export writes a commit of the repository at prefix. It reads the objects
// themselves: git archive obeys export-ignore, and a checkout runs filters.
func (t *Tree) export(ctx context.Context, prefix, commit string) error {
	repository := filepath.Join(t.Root, prefix)
	listing, err := git(ctx, repository, "ls-tree", "-r", "-z", "--full-tree", commit)
	if err != nil {
		return err
	}
	var blobs []treeEntry
	for _, record := range records(listing) {
		meta, name, _ := strings.Cut(record, "\t")
		fields := strings.Fields(meta)
		entry := treeEntry{fields[0], fields[2], filepath.Join(prefix, name)}
		if entry.mode != modeSubmodule {
			if entry.mode == modeSymlink || !slices.Contains(assets, filepath.Ext(name)) {
				blobs = append(blobs, entry)
			}
		} else if _, err := resolve(ctx, filepath.Join(t.Root, entry.name), entry.object); err == nil {
			// A submodule that is not checked out is absent on both sides.
			if err := t.export(ctx, entry.name, entry.object); err != nil {
				return err
			}
		}
	}
	return readBlobs(ctx, repository, blobs, func(entry treeEntry, content []byte) error {
		t.compare(entry, content)
		return t.place(entry, content)
	})
}

func readBlobs(ctx context.Context, repository string, blobs []treeEntry, visit func(treeEntry, []byte) error) error {
	ctx, cancel := context.WithCancel(ctx)
	var objects strings.Builder
	for _, blob := range blobs {
		objects.WriteString(blob.object + "\n")
	}
	cmd := gitCommand(ctx, repository, "cat-file", "--buffer", "--batch=%(objectsize)")
	cmd.Stdin = strings.NewReader(objects.String())
	defer cmd.Wait() // a failure shows as short output
	defer cancel()
	pipe, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	out := bufio.NewReaderSize(pipe, 1<<16)
	var content []byte
	for _, blob := range blobs {
		var size int
		if _, err := fmt.Fscanln(out, &size); err != nil {
			return fmt.Errorf("git cannot read %s as it was at the merge base: %w", blob.name, err)
		}
		content = slices.Grow(content[:0], size)[:size]
		if _, err := io.ReadFull(out, content); err != nil {
			return err
		}
		if err := visit(blob, content); err != nil {
			return err
		}
		if _, err := out.Discard(len("\n")); err != nil {
			return err
		}
	}
	return nil
}

// place writes one entry.
func (t *Tree) place(entry treeEntry, content []byte) error {
	if dir := filepath.Dir(entry.name); dir != t.made {
		if err := t.files.MkdirAll(dir, 0o777); err != nil {
			return err
		}
		t.made = dir
	}
	if entry.mode == modeSymlink {
		// Where links cannot be made, git's own checkout has none either.
		_ = t.files.Symlink(t.relocate(filepath.Join(t.Root, entry.name), string(content)), entry.name)
		return nil
	}
	if filepath.Base(entry.name) == "go.mod" {
		t.modules = append(t.modules, entry.name)
	}
	return t.files.WriteFile(entry.name, content, 0o666)
}

// copyIgnored adds the Go code that a build needs and git ignores: generated files, or a vendor directory.
func (t *Tree) copyIgnored(ctx context.Context) error {
	listing, err := git(ctx, t.Root, "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--",
		":(glob)**/*.go", ":(glob)**/go.mod", ":(glob)**/go.sum", ":(glob)**/go.work.sum", ":(glob)**/vendor/modules.txt",
		":(glob,exclude)**/.*/**", ":(glob,exclude)**/node_modules/**")
	if err != nil {
		return err
	}
	for _, name := range records(listing) {
		name = filepath.FromSlash(name)
		if _, err := t.files.Lstat(name); !errors.Is(err, fs.ErrNotExist) {
			continue
		}
		content, err := os.ReadFile(filepath.Join(t.Root, name))
		if err != nil {
			continue // a nested repository or a dead link, which the go command cannot use either
		}
		if err := t.place(treeEntry{name: name}, content); err != nil {
			return err
		}
	}
	return nil
}
