"""Finds tools in any text that a programmer has: JSON in any format, or Python, never run."""
