package main

import (
	"fmt"
	"os"
	"path/filepath"
)

var gateTools = []tool{resilvet(), resilvet("-new-from", "HEAD")}

// commit makes the copy a repository of its own: the .git that came with it may lead to the user's.
func (b *bench) commit() error {
	if err := os.RemoveAll(filepath.Join(b.module, ".git")); err != nil {
		return err
	}
	for _, args := range [][]string{
		{"init", "-q"},
		{"add", "-A"},
		{"-c", "user.name=benchmark", "-c", "user.email=benchmark@example.com", "commit", "-q", "--no-verify", "--no-gpg-sign", "-m", "base"},
		{"repack", "-adq"},
	} {
		if _, err := outputOf(b.module, "git", args...); err != nil {
			return fmt.Errorf("git %v: %w", args, err)
		}
	}
	return nil
}
