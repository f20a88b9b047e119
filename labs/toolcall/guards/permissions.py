"""Least privilege: each agent gets the tools listed for it, and no others."""

from collections.abc import Iterable, Mapping

from toolcall import Tool, ToolError


class Permissions:
    """Built from tool names by agent, as in {"reader": ["search"], "writer": ["save_note"]}."""

    def __init__(self, grants: Mapping[str, Iterable[str]]) -> None:
        if any(isinstance(names, str) for names in grants.values()):
            raise TypeError("اكتب أدوات كل وكيل في قائمة، ولو كانت أداة واحدة.")
        self._grants = {agent: frozenset(names) for agent, names in grants.items()}

    def allows(self, agent: str, tool_name: str) -> bool:
        """An agent that is not listed may do nothing."""
        return tool_name in self._grants.get(agent, ())

    def check(self, agent: str, tool_name: str) -> None:
        """Call this before running a tool: a model can name one that it was never offered."""
        if not self.allows(agent, tool_name):
            raise ToolError("هذه الأداة ليست من صلاحيات هذا الوكيل.")

    def tools_for(self, agent: str, tools: Iterable[Tool]) -> list[Tool]:
        """The tools to hand to this agent's loop."""
        return [tool for tool in tools if self.allows(agent, tool.name)]
