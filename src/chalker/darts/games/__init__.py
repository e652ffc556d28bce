"""The built-in games, one module each. They use only each other, and what `chalker.darts` offers to any rule set."""
