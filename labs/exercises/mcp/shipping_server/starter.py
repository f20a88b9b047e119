from typing import Annotated

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import BaseModel, Field

server = MCPServer("shipping", log_level="WARNING")
# ثمن شحن الكيلوغرام الواحد
RATES = {"وهران": 4.0, "البصرة": 6.5, "صلالة": 5.0}


class Quote(BaseModel):
    city: str
    price: float


@server.tool()
def quote_shipping(city: str, weight_kg: float):
    return RATES[city] * weight_kg


if __name__ == "__main__":
    import sys

    if sys.argv[1:2] == ["--http"]:
        server.run("streamable-http", port=int(sys.argv[2]))
    else:
        server.run()
