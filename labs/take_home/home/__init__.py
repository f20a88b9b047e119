"""Runs agent.py on a learner's machine: in a terminal, or as an MCP server."""
