from google import genai
from google.genai import types

client = genai.Client()


def propose(request: str, functions: list) -> list:
    off = types.AutomaticFunctionCallingConfig(disable=True)
    config = types.GenerateContentConfig(tools=functions, automatic_function_calling=off)
    chat = client.chats.create(model="gemini-3.5-flash-lite", config=config)
    response = chat.send_message(request)
    return [(call.name, call.args) for call in response.function_calls or []]


def cancel_order(order_id: int) -> str:
    """يلغي طلب شراء برقمه."""
    print("أُلغي الطلب", order_id)
    return "أُلغي"


if __name__ == "__main__":
    print(propose("ألغِ الطلب رقم 17", [cancel_order]))
