package depmap

import "testing"

func TestServes(t *testing.T) {
	for _, c := range []struct {
		pattern, method, path string
		want                  bool
	}{
		{"GET /users/{id}", "GET", "/users/*", true},
		{"GET /users/{id}", "GET", "/users/7", true},
		{"GET /users/:id", "GET", "/users/7", true},
		{"/users", "POST", "/users", true},
		{"GET users.example/users", "GET", "/users", true},
		{"/files/", "GET", "/files/a/b", true},
		{"/files/{rest...}", "GET", "/files/a/b", true},
		{"/files/*", "GET", "/files/a/b", true},
		{"/files/{$}", "GET", "/files/", true},
		{"/files/{$}", "GET", "/files/a", false},
		{"GET /users/{id}", "PUT", "/users/7", false},
		{"GET /users/{id}", "", "/users/7", false},
		{"GET /users/{id}", "GET", "/users", false},
		{"GET /users/{id}", "GET", "/users/7/posts", false},
		{"GET /users/me", "GET", "/users/*", false},
		{"/favicon.ico", "GET", "/favicon.ico", false},
		{"/", "GET", "/users", false},
		{"/{name}", "GET", "", false},
		{"/api/v1/", "GET", "/api/v1/users", false},
	} {
		if got := serves(c.pattern, c.method, c.path); got != c.want {
			t.Errorf("serves(%q, %q, %q) = %t", c.pattern, c.method, c.path, got)
		}
	}
}
