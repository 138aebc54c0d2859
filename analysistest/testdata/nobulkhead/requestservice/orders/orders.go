package orders

import "cases/stub/backend"

type Service struct{}

func (*Service) Place() { go backend.Ping("https://api.example/orders") }
