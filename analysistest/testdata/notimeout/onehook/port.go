package app

const port = ":8080"
