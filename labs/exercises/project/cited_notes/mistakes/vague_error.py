# message: سمِّ الحقل
from labworld import office, web
from toolcall import Tool, ToolError, tool


def make_tools() -> list[Tool]:
    opened: set[str] = set()

    @tool
    def read_page(url: str) -> str:
        """يفتح صفحة من رابطها ويقرأ نصها."""
        text = web.fetch(url)
        opened.add(url)
        return text

    @tool
    def save_note(fact: str, source: str) -> str:
        """يدوّن معلومة في دفتر الملاحظات مع مصدرها."""
        if source not in opened:
            raise ToolError("مرفوض.")
        return office.save_note(fact, source)

    return [read_page, save_note]


read_page, save_note = make_tools()
read_page("https://atlas.example/nile")
for source in ("https://atlas.example/nile", "https://made-up.example"):
    try:
        print(save_note("طول النيل نحو 6650 كيلومترًا", source))
    except ToolError as error:
        print("رُفضت:", error)
