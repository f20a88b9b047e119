from mcp.server import MCPServer
from mcp.server.auth.middleware.auth_context import get_access_token
from mcp.server.auth.provider import AccessToken, TokenVerifier
from mcp.server.auth.settings import AuthSettings
from mcp.server.mcpserver.exceptions import ToolError
from pydantic import AnyHttpUrl

URL = "http://127.0.0.1:8765/mcp"
# مفاتيح للتجربة. وقت الانتهاء بالثواني منذ عام 1970.
TOKENS: dict[str, dict] = {
    "demo-salma": {
        "subject": "سلمى",
        "scopes": ["loans:read", "loans:write"],
        "expires_at": 4102444800,
        "resource": URL,
    },
    "demo-omar": {
        "subject": "عمر",
        "scopes": ["loans:read"],
        "expires_at": 4102444800,
        "resource": URL,
    },
}
LOANS = {"سلمى": ["كليلة ودمنة"], "عمر": ["طوق الحمامة"]}


class Verifier(TokenVerifier):
    async def verify_token(self, token: str) -> AccessToken | None:
        return AccessToken(
            token=token, client_id="app", scopes=[], resource=URL
        )


server = MCPServer(
    "loans",
    log_level="ERROR",
    token_verifier=Verifier(),
    auth=AuthSettings(
        issuer_url=AnyHttpUrl("https://auth.example"),
        resource_server_url=AnyHttpUrl(URL),
        validate_token_resource=True,
    ),
)


@server.tool()
def my_loans(reader: str) -> list[str]:
    """يعيد الكتب التي استعارها القارئ."""
    return LOANS.get(reader, [])


@server.tool()
def borrow(reader: str, title: str) -> str:
    """يسجّل استعارة كتاب للقارئ."""
    LOANS.setdefault(reader, []).append(title)
    return f"سُجّلت استعارة {title}"


if __name__ == "__main__":
    import sys

    if sys.argv[1:2] == ["--http"]:
        server.run("streamable-http", port=int(sys.argv[2]))
    else:
        server.run()
