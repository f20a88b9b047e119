"""Reads tools from pasted Python. The source is parsed, and never run."""
