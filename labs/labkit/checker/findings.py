"""What the checker reads and says, at the path of the first release."""

from toolcall.sources.findings import Finding, GivenTool, Reading, UnreadableError

__all__ = ["Finding", "GivenTool", "Reading", "UnreadableError"]
