"""The checker's reader, at the path of the first release."""

from toolcall.sources.reading import read_tools

__all__ = ["read_tools"]
