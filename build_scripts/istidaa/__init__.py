"""Builds, checks and serves the course."""
