"""A maze solver that keeps its left hand on the wall.

Run it with:  smartmaze-cli bot MAZE -- python left_hand.py
or choose Lab, "Run your program". It also runs in the mms simulator.
"""

import sys


def ask(command: str) -> str:
    """Sends a command, and waits for the reply."""
    print(command, flush=True)
    return input()


def main() -> None:
    cells = int(ask("mazeWidth")) * int(ask("mazeHeight"))

    # After four steps for each cell, it can only be going round in circles.
    for step in range(1, 4 * cells + 1):
        if ask("wallLeft") == "false":
            ask("turnLeft")
        while ask("wallFront") == "true":
            ask("turnRight")
        ask("moveForward")

        # There is a best run only once a goal has been reached.
        if ask("getStat best-run-distance") != "-1":
            print("Reached the goal in", step, "steps.", file=sys.stderr)
            return
    print("This wall does not lead to the goal.", file=sys.stderr)


if __name__ == "__main__":
    main()
