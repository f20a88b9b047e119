const json = (value: unknown) => JSON.stringify(value, null, 2);

const FAULTY = `{
  "type": "function",
  "function": {
    "name": "train.book",
    "description": "يحجز مقاعد في قطار ويعيد رقم الحجز.",
    "parameters": {
      "type": "object",
      "properties": {
        "city": {"type": "string", "description": "مدينة الوصول"},
        "seats": {"type": "integer", "minimum": 1, "maximun": 6},
        "budget": {"type": "float", "description": "أعلى سعر بالدرهم"},
        "class": {"enum": ["أولى", "ثانية"], "default": "ثانية"}
      },
      "required": ["city", "seats"]
    }
  }
}`;

const PYTHON = `from datetime import date
from typing import Annotated, Literal

from pydantic import Field


def get_forecast(
    city: str,
    start: date,
    days: Annotated[int, Field(ge=1, le=7)] = 3,
    unit: Literal["c", "f"] = "c",
) -> dict:
    """يعيد توقعات الحرارة والمطر في مدينة للأيام القادمة.

    الوسائط:
        city: اسم المدينة، مثل «مسقط».
        start: أول يوم، بصيغة YYYY-MM-DD.
        days: عدد الأيام.
        unit: وحدة الحرارة.
    """
`;

function taking(name: string, description: string): object {
  const properties = { [name]: { type: "string", description } };
  return { type: "object", properties, required: [name] };
}

const TOOLS_LIST = json({
  jsonrpc: "2.0",
  id: 2,
  result: {
    resultType: "complete",
    ttlMs: 0,
    cacheScope: "private",
    tools: [
      {
        name: "search_books",
        description: "يبحث في فهرس المكتبة بالعنوان أو المؤلف، ويعيد أقرب خمسة كتب.",
        inputSchema: taking("query", "كلمات البحث"),
      },
      {
        name: "page.read",
        description: "يقرأ صفحة ويب من عنوانها ويعيد نصها.",
        inputSchema: taking("url", "عنوان الصفحة"),
      },
      {
        name: "summarize_page",
        description: "يقرأ صفحة ويب من عنوانها ويعيد نصها ملخصًا.",
        inputSchema: taking("url", "عنوان الصفحة"),
      },
      { name: "مواقيت", description: "أداة مفيدة.", inputSchema: taking("المدينة", "اسم المدينة") },
    ],
  },
});

const NESTED = json({
  name: "plan_trip",
  description: "يقترح مسار رحلة برية بين مدينتين، ويعيد المسافة والمدة.",
  input_schema: {
    type: "object",
    properties: {
      origin: { $ref: "#/$defs/City" },
      destination: { $ref: "#/$defs/City" },
      stops: { type: "array", description: "مدن في الطريق", items: { $ref: "#/$defs/City" } },
    },
    required: ["origin", "destination"],
    $defs: { City: taking("name", "اسم المدينة، مثل «وهران»") },
  },
});

export const FIRST_TEXT = FAULTY;

export const EXAMPLES: Record<string, { label: string; text: string }> = {
  faulty: { label: "تعريف فيه أخطاء", text: FAULTY },
  python: { label: "دالة بايثون", text: PYTHON },
  list: { label: "أدوات خادم MCP", text: TOOLS_LIST },
  nested: { label: "مخطط متداخل", text: NESTED },
};
