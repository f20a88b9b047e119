"""The MCP inspector: the SDK's client and a learner's server, with every message on show."""
