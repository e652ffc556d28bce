"""What people see of a game: its view, its log, and its board as drawing data and as SVG."""
