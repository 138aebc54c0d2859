package app

const host = "shop.example"
