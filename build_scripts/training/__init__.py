"""Rebuilds the simulated model's table. See docs/dev/choosing.md."""
