package settings

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"go.yaml.in/yaml/v4"
)

// FileName is the name of the settings file.
const FileName = ".resilvet.yml"

// Find returns the nearest settings file at or above dir, within its
// repository, or "" if there is none.
func Find(dir string) string {
	for {
		for _, name := range []string{FileName, ".resilvet.yaml"} {
			if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
				return filepath.Join(dir, name)
			}
		}
		parent := filepath.Dir(dir)
		if _, err := os.Lstat(filepath.Join(dir, ".git")); err == nil || parent == dir {
			return ""
		}
		dir = parent
	}
}

// Load reads the file at an absolute path, over the files that it extends; ""
// gives the defaults. names holds every rule and every "rule/kind".
func Load(path string, names []string) (*Settings, error) {
	r := &reader{settings: Default(), names: names}
	if path == "" {
		return r.settings, nil
	}
	r.settings.Dir = filepath.Dir(path)
	return r.settings, r.file(path)
}

// Override applies settings that a host has already parsed. Paths in them are
// relative to the settings file, or to dir if there is none.
func (s *Settings) Override(node *yaml.Node, dir string, names []string) error {
	s.Dir = cmp.Or(s.Dir, dir)
	return (&reader{settings: s, names: names}).document(node, s.Dir)
}

type reader struct {
	settings *Settings
	names    []string
	// open holds the files being read, outermost first.
	open []string
}

func (r *reader) file(path string) error {
	if slices.Contains(r.open, path) {
		return fmt.Errorf("%s extends itself", path)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	r.open = append(r.open, path)
	defer func() { r.open = r.open[:len(r.open)-1] }()

	decoder := yaml.NewDecoder(bytes.NewReader(data))
	for read := false; ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return notYAML(path, err)
		}
		root := document.Content[0]
		if isNull(root) {
			continue
		}
		if read {
			return r.at(root, errors.New("a second YAML document; keep all settings in one"))
		}
		read = true
		if err := r.document(root, filepath.Dir(path)); err != nil {
			return err
		}
	}
}

// leftOpen matches what the parser finds unfinished only on a later line.
var leftOpen = regexp.MustCompile(`flow (sequence|mapping)|quoted scalar|simple key`)

func notYAML(path string, err error) error {
	problem := err.Error()
	if syntax, ok := errors.AsType[*yaml.LoadError](err); ok {
		problem = syntax.Message
		line := syntax.Mark.Line
		if leftOpen.MatchString(syntax.ContextMsg) {
			line = syntax.ContextMark.Line
		}
		if line > 0 {
			path = fmt.Sprintf("%s:%d", path, line)
		}
	}
	return fmt.Errorf("%s: not valid YAML: %s\nindent with spaces, put a space after each colon, and quote a value that starts with *",
		path, problem)
}

func (r *reader) document(root *yaml.Node, dir string) error {
	// Bases come first, wherever the key stands, so that this file overrides them.
	err := r.pairs(root, func(key, value *yaml.Node) error {
		switch key.Value {
		case "version":
			return r.scalar(value, checkVersion)
		case "extends":
			return r.list(value, func(base string) error {
				if !filepath.IsAbs(base) {
					base = filepath.Join(dir, base)
				}
				return r.file(base)
			})
		}
		return nil
	})
	if err != nil {
		return err
	}
	return r.pairs(root, r.key)
}

// pairs visits the entries of a mapping.
func (r *reader) pairs(node *yaml.Node, visit func(key, value *yaml.Node) error) error {
	if node = unalias(node); isNull(node) {
		return nil
	}
	if node.Kind != yaml.MappingNode {
		return r.at(node, errors.New(`want "key: value" lines`))
	}
	seen := map[string]bool{}
	for pair := range slices.Chunk(node.Content, 2) {
		key := unalias(pair[0])
		if seen[key.Value] {
			return r.at(key, fmt.Errorf("%q is stated twice", key.Value))
		}
		seen[key.Value] = true
		if err := visit(key, unalias(pair[1])); err != nil {
			return err
		}
	}
	return nil
}

// list visits the items of a sequence; one value stands for a list of it.
func (r *reader) list(node *yaml.Node, visit func(string) error) error {
	if isNull(node) {
		return nil
	}
	if node.Kind != yaml.SequenceNode {
		return r.scalar(node, visit)
	}
	for _, item := range node.Content {
		if err := r.scalar(unalias(item), visit); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) scalar(node *yaml.Node, visit func(string) error) error {
	if node.Kind != yaml.ScalarNode || isNull(node) || node.Value == "" {
		return r.at(node, errors.New("want one value here"))
	}
	return r.at(node, visit(node.Value))
}

// at gives an error the place of node, where it came from a file.
func (r *reader) at(node *yaml.Node, err error) error {
	if err == nil || len(r.open) == 0 {
		return err
	}
	return fmt.Errorf("%s:%d: %w", r.open[len(r.open)-1], node.Line, err)
}

func unalias(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func isNull(node *yaml.Node) bool { return node.ShortTag() == "!!null" }
