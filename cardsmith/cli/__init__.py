"""The commands: parse, call the API, show the result. Only this package prints or exits."""
