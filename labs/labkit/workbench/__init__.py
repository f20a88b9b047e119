"""Measures how well names and descriptions steer the simulated model.

Lessons import these names. Tools are a dict of descriptions by name, and a case is a request
with the name of the tool that fits it, or None.
"""

from labkit.workbench.catalog import TOOLS, examples
from labkit.workbench.lessons import pick, report

__all__ = ["TOOLS", "examples", "pick", "report"]
