"""From a name or a file to a rule set that the engine can call."""
