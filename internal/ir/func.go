package ir

// Func is the summary of one function.
type Func struct{ Symbol Symbol }
