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
            return f"مرفوض. المسموح به: {', '.join(self.allowed)}"
        return files.read_file(path)


reader = DocumentTool(allowed=["hours.txt"])
print("يرى النموذج:", list(reader.args_schema.model_fields))
print(reader.run(path="../secrets.txt", allowed=["../secrets.txt"]))
