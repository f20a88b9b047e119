from crewai.tools import BaseTool
from pydantic import BaseModel, Field

from labworld import files


class DocumentInput(BaseModel):
    path: str = Field(description="اسم المستند")
    allowed: list[str] = Field(description="المستندات المسموح بها")


class DocumentTool(BaseTool):
    name: str = "read_document"
    description: str = "يقرأ مستندًا من مستندات المكتبة."
    args_schema: type[BaseModel] = DocumentInput

    def _run(self, path: str, allowed: list[str]) -> str:
        if path not in allowed:
            return "مرفوض."
        return files.read_file(path)


reader = DocumentTool(allowed=["hours.txt"])
print("يرى النموذج:", list(reader.args_schema.model_fields))
print(reader.run(path="../secrets.txt", allowed=["../secrets.txt"]))
