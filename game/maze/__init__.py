"""The maze: its grid, searches, generators, files and rules. No pygame."""
