# message: بين الغياب والعطل
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ResourceNotFoundError

server = MCPServer("poets", log_level="WARNING")
POETS = {
    "المتنبي": "شاعر عباسي، وُلد في الكوفة.",
    "الشابي": "شاعر تونسي، صاحب «إرادة الحياة».",
}


@server.resource("poets://{name}")
def poet(name: str) -> str:
    """سيرة شاعر."""
    if name not in POETS:
        raise KeyError(f"لا سيرة للشاعر {name}")
    return POETS[name]


@server.prompt()
def explain_verse(verse: str, level: str = "مبتدئ") -> str:
    """يطلب شرح بيت من الشعر."""
    return f"اشرح هذا البيت لقارئ {level}: {verse}"
