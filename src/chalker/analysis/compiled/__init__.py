"""Any race rulebook as native code. The plain engine in `chalker.race` is its specification."""
