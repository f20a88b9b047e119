# message: في قائمة هذه النسخة
from crewai.tools import BaseTool
from pydantic import BaseModel, Field

from labworld import files


class DocumentInput(BaseModel):
    path: str = Field(description="اسم المستند")


class DocumentTool(BaseTool):
    name: str = "read_document"
    description: str = "يقرأ مستندًا من مستندات المكتبة."
    args_schema: type[BaseModel] = DocumentInput
    allowed: list[str]

    def _run(self, path: str) -> str:
        if path not in ["hours.txt"]:
            return f"مرفوض. المسموح به: {', '.join(self.allowed)}"
        return files.read_file(path)
