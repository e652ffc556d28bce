"""A club's server: boards send it their records, and it keeps them and pushes views to screens (docs/host.md)."""
