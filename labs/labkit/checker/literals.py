"""Plain values in Python source, at the path of the first release."""

from toolcall.sources.literals import UNKNOWN, last_name, literal, parse_python, read_literal

__all__ = ["UNKNOWN", "last_name", "literal", "parse_python", "read_literal"]
