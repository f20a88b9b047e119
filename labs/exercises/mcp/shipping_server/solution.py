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


@server.tool(annotations=ToolAnnotations(read_only_hint=True))
def quote_shipping(
    city: str,
    weight_kg: Annotated[float, Field(gt=0, le=30)],
) -> Quote:
    """يحسب ثمن شحن طرد إلى مدينة، من وزنه بالكيلوغرام."""
    if city not in RATES:
        raise ToolError(f"نشحن إلى هذه المدن فقط: {'، '.join(RATES)}")
    return Quote(city=city, price=RATES[city] * weight_kg)


if __name__ == "__main__":
    import sys

    if sys.argv[1:2] == ["--http"]:
        server.run("streamable-http", port=int(sys.argv[2]))
    else:
        server.run()
