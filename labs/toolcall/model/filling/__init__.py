"""Fills a tool's arguments from a request."""
