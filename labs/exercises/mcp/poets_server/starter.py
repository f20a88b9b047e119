from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ResourceNotFoundError

server = MCPServer("poets", log_level="WARNING")
POETS = {
    "المتنبي": "شاعر عباسي، وُلد في الكوفة.",
    "الشابي": "شاعر تونسي، صاحب «إرادة الحياة».",
}


# اكتب المورد والقالب هنا.


if __name__ == "__main__":
    import sys

    if sys.argv[1:2] == ["--http"]:
        server.run("streamable-http", port=int(sys.argv[2]))
    else:
        server.run()
