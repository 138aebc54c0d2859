package sdk

import (
	"context"
	"net/http"
)

type Client struct {
	web    *http.Client
	common service
	Repos  *RepoService
}

type service struct{ owner *Client }

type RepoService service

func New(web *http.Client) *Client {
	if web == nil {
		web = http.DefaultClient
	}
	c := &Client{web: web}
	c.common.owner = c
	c.Repos = (*RepoService)(&c.common)
	return c
}

func (s *RepoService) List(ctx context.Context) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://api.example/orders", nil)
	if err != nil {
		return err
	}
	resp, err := s.owner.web.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
