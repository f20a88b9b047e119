"""Gets the interpreter ready. The worker calls these before any learner's code runs."""

import random
import traceback

from labkit import compat


def start() -> None:
    """After a cold start."""
    compat.install()


def resume() -> None:
    """After a start from a snapshot, which holds the random state of the day it was made."""
    random.seed()


def load(setup: str) -> None:
    """Import a library ahead of its use, outside the time limit of a run."""
    try:
        exec(setup, {"__name__": __name__})
    except Exception:
        # The learner's own import will fail the same way, and be explained to them.
        traceback.print_exc()
