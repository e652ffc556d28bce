"""What the app's editor does to a rulebook's text: its form, taps on its board, and new drafts."""
