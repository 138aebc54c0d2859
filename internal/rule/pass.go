package rule

// Pass is one rule's view of one package.
type Pass struct{}
