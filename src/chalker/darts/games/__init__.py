"""The built-in games, one module each. They use only what `chalker.darts` offers to any rule set."""
