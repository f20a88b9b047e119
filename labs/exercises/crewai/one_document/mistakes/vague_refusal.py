# message: اذكر المستندات المسموح بها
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
        if path not in self.allowed:
            return "مرفوض."
        return files.read_file(path)
