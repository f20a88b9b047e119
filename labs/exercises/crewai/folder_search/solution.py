from pathlib import Path

from crewai.tools import BaseTool

from labworld import files
from toolcall.shapes.spelling import fold


def matches(query: str, line: str) -> bool:
    words, text = fold(query).split(), fold(line)
    return bool(words) and all(word in text for word in words)


class FolderSearch(BaseTool):
    name: str = "search_documents"
    description: str = "يبحث عن كلمات في مستندات المكتبة."
    folder: Path
    limit: int = 5

    def _run(self, query: str) -> str:
        root = self.folder.resolve()
        found = []
        for path in sorted(root.rglob("*")):
            if path.suffix not in (".txt", ".md") or not path.is_file():
                continue
            if not path.resolve().is_relative_to(root):
                continue
            name = path.relative_to(root).as_posix()
            lines = path.read_text("utf-8").splitlines()
            for number, line in enumerate(lines, start=1):
                if matches(query, line):
                    found.append(f"{name}:{number}: {line}")
        if not found:
            return "لا نتائج. جرّب كلمات أقل."
        shown = found[: self.limit]
        if len(found) > self.limit:
            shown.append(f"مطابقات لم تُعرض: {len(found) - self.limit}")
        return "\n".join(shown)


search = FolderSearch(folder=files.documents_folder())
print(search.run(query="السبت"))
print(search.run(query="مفتاح"))
