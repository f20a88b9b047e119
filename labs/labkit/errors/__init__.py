"""Shows and explains a learner's errors."""

from labkit.errors.tracebacks import describe

__all__ = ["describe"]
