# message: جملة منك
from crewai.tools import BaseTool, tool

from labworld import web
from toolcall.guards.output import clip


def make_reader() -> BaseTool:
    @tool("read_page", max_usage_count=3)
    def read_page(url: str) -> str:
        """يقرأ صفحة من رابطها ويعيد نصها."""
        try:
            return clip(web.fetch(url), 800)
        except Exception as error:
            return f"خطأ: {error}"

    return read_page
