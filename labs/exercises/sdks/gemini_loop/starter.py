from google import genai
from google.genai import types

client = genai.Client()


def answer(call: types.FunctionCall, functions: dict) -> types.Part:
    response = {"output": functions[call.name](**(call.args or {}))}
    result = types.FunctionResponse(name=call.name, response=response)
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
        if not response.function_calls:
            return response.text
        for call in response.function_calls:
            asked = types.Part(function_call=call)
            contents.append(types.Content(role="model", parts=[asked]))
            result = answer(call, functions)
            contents.append(types.Content(role="user", parts=[result]))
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
