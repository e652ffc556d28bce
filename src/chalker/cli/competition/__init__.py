"""The parts of `chalker competition`."""
