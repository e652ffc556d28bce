"""One command a module, as a function of the same name."""
