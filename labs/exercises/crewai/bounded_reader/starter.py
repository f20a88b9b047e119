from crewai.tools import BaseTool, tool

from labworld import web
from toolcall.guards.output import clip


def make_reader() -> BaseTool:
    @tool("read_page")
    def read_page(url: str) -> str:
        """يقرأ صفحة من رابطها ويعيد نصها."""
        return web.fetch(url)

    return read_page


print(len(make_reader().run(url=web.LONG_URL)))
