from crewai.tools import BaseTool, tool

from labworld import web
from toolcall.guards.output import clip


def make_reader() -> BaseTool:
    @tool("read_page", max_usage_count=3)
    def read_page(url: str) -> str:
        """يقرأ صفحة من رابطها ويعيد نصها."""
        try:
            return clip(web.fetch(url), 800)
        except Exception:
            return "خطأ: تعذّرت قراءة الصفحة. تأكد من رابطها."

    return read_page


print(len(make_reader().run(url=web.LONG_URL)))
