version: 1
rules:
  cascade: off
