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
        if token not in TOKENS:
            return None
        return AccessToken(token=token, client_id="app", **TOKENS[token])


server = MCPServer(
    "loans",
    log_level="ERROR",
    token_verifier=Verifier(),
    auth=AuthSettings(
        issuer_url=AnyHttpUrl("https://auth.example"),
        resource_server_url=AnyHttpUrl(URL),
        validate_token_resource=True,
        required_scopes=["loans:read"],
    ),
)


def reader_with(scope: str) -> str:
    access = get_access_token()
    if not access or not access.subject or scope not in access.scopes:
        raise ToolError(f"يلزم مفتاح وصول فيه النطاق {scope}")
    return access.subject


@server.tool()
def my_loans() -> list[str]:
    """يعيد الكتب التي استعارها القارئ."""
    return LOANS.get(reader_with("loans:read"), [])


@server.tool()
def borrow(title: str) -> str:
    """يسجّل استعارة كتاب للقارئ."""
    reader = reader_with("loans:write")
    LOANS.setdefault(reader, []).append(title)
    return f"سُجّلت استعارة {title}"


if __name__ == "__main__":
    import sys

    if sys.argv[1:2] == ["--http"]:
        server.run("streamable-http", port=int(sys.argv[2]))
    else:
        server.run()
