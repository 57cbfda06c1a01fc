"""The slider: its board, solvers and rules. No pygame."""
