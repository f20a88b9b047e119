from google import genai
from google.genai import types

client = genai.Client()


def answer(call: types.FunctionCall, functions: dict) -> types.Part:
    try:
        response = {"output": functions[call.name](**(call.args or {}))}
    except Exception as error:
        response = {"error": str(error)}
    result = types.FunctionResponse(id=call.id, name=call.name, response=response)
    return types.Part(function_response=result)


def run_agent(question: str, declarations: list, functions: dict, max_steps: int = 5) -> str | None:
    tool = types.Tool(function_declarations=declarations)
    contents: list = [question]
    for _ in range(max_steps):
        response = client.models.generate_content(
            model="gemini-3.5-flash-lite",
            contents=contents,
            config=types.GenerateContentConfig(tools=[tool]),
        )
        if not response.candidates:
            return None
        candidate = response.candidates[0]
        if candidate.finish_reason != "STOP":
            return None
        if not response.function_calls:
            return response.text
        contents.append(candidate.content)
        parts = [answer(call, functions) for call in response.function_calls]
        contents.append(types.Content(role="user", parts=parts))
    return None


weather = {
    "name": "get_weather",
    "description": "يعيد حالة الطقس والجو في مدينة.",
    "parameters": {
        "type": "object",
        "properties": {"city": {"type": "string"}},
        "required": ["city"],
    },
}

if __name__ == "__main__":
    functions = {"get_weather": lambda city: f"غائم في {city}"}
    print(run_agent("كيف الجو في تونس؟", [weather], functions))
