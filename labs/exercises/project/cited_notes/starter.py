from labworld import office, web
from toolcall import Tool, ToolError, tool


def make_tools() -> list[Tool]:
    @tool
    def read_page(url: str) -> str:
        """يفتح صفحة من رابطها ويقرأ نصها."""
        return web.fetch(url)

    @tool
    def save_note(fact: str, source: str) -> str:
        """يدوّن معلومة في دفتر الملاحظات مع مصدرها."""
        return office.save_note(fact, source)

    return [read_page, save_note]


read_page, save_note = make_tools()
read_page("https://atlas.example/nile")
for source in ("https://atlas.example/nile", "https://made-up.example"):
    try:
        print(save_note("طول النيل نحو 6650 كيلومترًا", source))
    except ToolError as error:
        print("رُفضت:", error)
