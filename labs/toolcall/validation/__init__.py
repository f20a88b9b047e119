"""Checks arguments against a JSON Schema, and says in Arabic what is wrong."""

from toolcall.validation.validate import check_schema, validate

__all__ = ["check_schema", "validate"]
