package patch

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/settings"
)

// marker stands before the position of a repair, as in http.Client«client-timeout»{}.
var marker = regexp.MustCompile(`«([a-z-]+)»`)

// lay writes a module's Go files without their markers, and returns what those ask for.
func lay(t *testing.T, files []txtar.File) (driver.Request, []finding.Occurrence) {
	t.Helper()
	dir := t.TempDir()
	var occurrences []finding.Occurrence
	for _, file := range files {
		path := filepath.Join(dir, file.Name)
		text := string(file.Data)
		for found := marker.FindStringSubmatchIndex(text); found != nil; found = marker.FindStringSubmatchIndex(text) {
			before := text[:found[0]]
			at := finding.Position{Package: "m", File: path, Line: 1 + strings.Count(before, "\n"), Column: len(before) - strings.LastIndex(before, "\n")}
			occurrences = append(occurrences, finding.Occurrence{Repair: finding.Repair{Kind: finding.RepairKind(text[found[2]:found[3]]), At: at}})
			text = before + text[found[1]:]
		}
		if err := os.WriteFile(path, []byte(text), 0o640); err != nil {
			t.Fatal(err)
		}
	}
	return driver.Request{Dir: dir, Settings: settings.Default()}, occurrences
}

func fixAll(t *testing.T, request driver.Request, occurrences []finding.Occurrence) []File {
	t.Helper()
	plan, err := New(t.Context(), request, occurrences)
	if err != nil {
		t.Fatal(err)
	}
	files, err := plan.Files()
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		if err := file.Write(); err != nil {
			t.Fatal(err)
		}
	}
	return files
}

// Each archive is a module. A Go file must become its .fixed twin, or stay as it is if it has none.
func TestFixes(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txtar")
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			request, occurrences := lay(t, archive.Files)
			fixAll(t, request, occurrences)
			for _, file := range archive.Files {
				want := marker.ReplaceAll(file.Data, nil)
				if i := slices.IndexFunc(archive.Files, func(f txtar.File) bool { return f.Name == file.Name+".fixed" }); i >= 0 {
					want = archive.Files[i].Data
				}
				if got, _ := os.ReadFile(filepath.Join(request.Dir, file.Name)); string(got) != string(want) {
					t.Error(File{Old: string(want), New: string(got)}.Diff(file.Name))
				}
			}
			build := exec.Command("go", "build", "./...")
			build.Dir = request.Dir
			if out, err := build.CombinedOutput(); err != nil {
				t.Errorf("the result does not compile: %s", out)
			}
		})
	}
}

func TestFixKeepsLineEndsLayoutAndMode(t *testing.T) {
	windows := func(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") }
	request, occurrences := lay(t, []txtar.File{
		{Name: "go.mod", Data: []byte("module m\ngo 1.22\n")},
		{Name: "a.go", Data: []byte(windows("package m\nimport (\n\t\"net/http\"\n)\nvar  c  =  http.Client«client-timeout»{\n}\n"))},
	})
	path := filepath.Join(request.Dir, "a.go")
	before, _ := os.Stat(path)
	files := fixAll(t, request, occurrences)
	got, _ := os.ReadFile(path)
	if want := windows("package m\nimport (\n\t\"net/http\"\n\t\"time\"\n)\nvar  c  =  http.Client{\n\tTimeout: 30 * time.Second,\n}\n"); string(got) != want {
		t.Errorf("got %q", got)
	}
	// A new file in the old one's place is what keeps an interrupted write from showing.
	if after, _ := os.Stat(path); after.Mode() != before.Mode() || runtime.GOOS != "windows" && os.SameFile(before, after) {
		t.Errorf("mode %v became %v, written in place: %t", before.Mode(), after.Mode(), os.SameFile(before, after))
	}
	if err := files[0].Restore(); err != nil {
		t.Fatal(err)
	}
	if got, _ := os.ReadFile(path); strings.Contains(string(got), "Timeout") {
		t.Errorf("restored %q", got)
	}
}
