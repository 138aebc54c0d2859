// Package gate lays out the code that a change started from, so that it can be
// analysed beside the working tree. It only ever reads from git.
package gate

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// Base is the commit at which the working tree left a revision.
type Base struct {
	Commit string
	// Root is the top of the working tree.
	Root string
}

// FindBase returns the merge base of HEAD and rev, in the repository that holds dir.
func FindBase(ctx context.Context, dir, rev string) (Base, error) {
	root, err := git(ctx, dir, "rev-parse", "--show-toplevel")
	if err != nil {
		return Base{}, fmt.Errorf("-new-from needs a git repository; without one, use -write-baseline and -baseline\n%w", err)
	}
	shallow, err := git(ctx, dir, "rev-parse", "--is-shallow-repository")
	if err != nil {
		return Base{}, err
	}
	tip, err := resolve(ctx, dir, rev)
	if err != nil {
		return Base{}, unknownRevision(ctx, dir, rev, shallow == "true")
	}
	commit, err := git(ctx, dir, "merge-base", "HEAD", tip)
	switch {
	case err == nil:
		return Base{commit, filepath.FromSlash(root)}, nil
	case shallow == "true":
		return Base{}, fmt.Errorf("this shallow clone does not reach the merge base with %s; %s", rev, fetchAdvice(true, ""))
	}
	return Base{}, fmt.Errorf("HEAD and %s have no commit in common: name the branch that this one started from", rev)
}

func resolve(ctx context.Context, dir, rev string) (string, error) {
	return git(ctx, dir, "rev-parse", "--verify", "--quiet", "--end-of-options", rev+"^{commit}")
}

// unknownRevision works out the command that would make rev known.
func unknownRevision(ctx context.Context, dir, rev string, shallow bool) error {
	listed, err := git(ctx, dir, "remote")
	if err != nil {
		return err
	}
	remotes := strings.Fields(listed)
	if len(remotes) == 0 {
		return fmt.Errorf("unknown revision %s; to see the branches, run:\ngit branch --all", rev)
	}
	remote, branch, _ := strings.Cut(rev, "/")
	refspec := fmt.Sprintf("%s +refs/heads/%s:refs/remotes/%s", remote, branch, rev)
	if !slices.Contains(remotes, remote) {
		remote = remotes[max(slices.Index(remotes, "origin"), 0)]
		if _, err := resolve(ctx, dir, remote+"/"+rev); err == nil {
			return fmt.Errorf("unknown revision %s, but the remote has it; use:\n-new-from %s/%[1]s", rev, remote)
		}
		refspec = fmt.Sprintf("%s %s:%[2]s", remote, rev)
	}
	switch {
	case strings.ContainsAny(rev, "~^@"):
		refspec = remote
	case len(rev) >= 40 && strings.Trim(rev, "0123456789abcdef") == "":
		refspec = remote + " " + rev
	}
	return fmt.Errorf("unknown revision %s; %s", rev, fetchAdvice(shallow, refspec))
}

func fetchAdvice(shallow bool, refspec string) string {
	if !shallow {
		return "check its spelling, or run:\ngit fetch " + refspec
	}
	return "set fetch-depth: 0 in GitHub Actions or GIT_DEPTH: 0 in GitLab CI, or run:\n" + strings.TrimSpace("git fetch --unshallow "+refspec)
}

func gitCommand(ctx context.Context, dir string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "git", args...)
	cmd.Dir = dir
	// A hook sets these for the top of its own repository, and they mislead anywhere else.
	cmd.Env = slices.DeleteFunc(cmd.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return name == "GIT_DIR" || name == "GIT_WORK_TREE" || name == "GIT_INDEX_FILE"
	})
	return cmd
}

func git(ctx context.Context, dir string, args ...string) (string, error) {
	return outputOf(gitCommand(ctx, dir, args...))
}

// outputOf runs a command; if it fails, the error is what it said.
func outputOf(cmd *exec.Cmd) (string, error) {
	out, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return "", fmt.Errorf("%s: %s", strings.Join(cmd.Args[:2], " "), strings.TrimSpace(string(exit.Stderr)))
	}
	return strings.TrimRight(string(out), "\r\n"), err
}

// records splits the output of a git command that was given -z.
func records(out string) []string {
	return strings.FieldsFunc(out, func(r rune) bool { return r == 0 })
}
