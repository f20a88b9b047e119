"""Writes a SELECT over the tables that a tool describes, or declines."""
