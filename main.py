"""Backtrack Arcade. Try `python main.py --help`."""

# Background workers import this file again, and need none of the program.
if __name__ == "__main__":
    from game.cli.main import run

    run()
