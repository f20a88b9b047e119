"""The make-believe world of the course: a small Arabic library that agents work in.

Much of it is unguarded on purpose, so that a lesson can show harm before its remedy.
Nothing here reaches a real network or a file outside the world's own temporary folder.
"""

import sys

_STATEFUL = ("labworld.web", "labworld.files", "labworld.office")


def reset() -> None:
    """Put the world back as it was at first. A part never imported has nothing to undo."""
    for name in _STATEFUL:
        if name in sys.modules:
            sys.modules[name].reset()
