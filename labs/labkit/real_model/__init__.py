"""The real model that a learner switched on in the page. See docs/dev/real-model.md."""

from labkit.real_model.connection import Settings, connect, failure

__all__ = ["Settings", "connect", "failure"]
