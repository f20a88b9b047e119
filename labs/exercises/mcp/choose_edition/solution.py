from typing import Annotated

from mcp.server import MCPServer
from mcp.server.mcpserver import Elicit, Resolve
from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel, Field

server = MCPServer("editions", log_level="WARNING")
EDITIONS = {"الأغاني": ["بولاق", "بيروت"], "البخلاء": ["القاهرة"]}
RESERVED: list[tuple[str, str]] = []


class Choice(BaseModel):
    edition: str = Field(description="الطبعة")


def choose(title: str) -> Choice | Elicit[Choice]:
    if title not in EDITIONS:
        raise ToolError(f"ليس في الفهرس {title}")
    editions = EDITIONS[title]
    if len(editions) == 1:
        return Choice(edition=editions[0])
    return Elicit(f"أي طبعة تريد: {'، '.join(editions)}؟", Choice)


@server.tool()
def reserve(title: str, choice: Annotated[Choice, Resolve(choose)]) -> str:
    """يحجز كتابًا بعنوانه."""
    if choice.edition not in EDITIONS[title]:
        raise ToolError(f"الطبعات المتاحة: {'، '.join(EDITIONS[title])}")
    RESERVED.append((title, choice.edition))
    return f"حُجز {title}، طبعة {choice.edition}"


if __name__ == "__main__":
    import sys

    if sys.argv[1:2] == ["--http"]:
        server.run("streamable-http", port=int(sys.argv[2]))
    else:
        server.run()
