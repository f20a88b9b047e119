"""Runs a learner's code once, noting each of its lines, so that the page can replay it."""

from labkit.stepping.recording import record

__all__ = ["record"]
