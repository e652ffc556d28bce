"""The command line. It decides no rule."""
