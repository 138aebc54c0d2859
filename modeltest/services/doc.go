// Package services tests the models of web frameworks and of clients for HTTP,
// gRPC, databases, queues and clouds. Each test analyses a package in testdata;
// where a model states a default, it also runs the same functions for real.
package services
