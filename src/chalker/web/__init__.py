"""The tablet app: its pages, the bridge that they call, and the means to serve or publish it."""
