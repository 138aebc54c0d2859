package app

const address = host + port
