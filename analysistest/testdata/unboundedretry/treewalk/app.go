// A function that calls itself for each child goes down a tree, whatever has failed.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Node struct {
	Image    string
	Children []*Node
}

func Broken(node *Node) (broken int) {
	if _, err := web.Head(node.Image); err == nil {
		return 0
	}
	for _, child := range node.Children {
		broken += Broken(child)
	}
	return broken + 1
}
