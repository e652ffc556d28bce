"""The built-in rule sets, one module each."""
