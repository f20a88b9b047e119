from google import genai
from google.genai import types

client = genai.Client()


def propose(request: str, functions: list) -> list:
    config = types.GenerateContentConfig(tools=functions)
    chat = client.chats.create(model="gemini-3.5-flash-lite", config=config)
    response = chat.send_message(request)
    print(response.function_calls)
    return []


def cancel_order(order_id: int) -> str:
    """يلغي طلب شراء برقمه."""
    print("أُلغي الطلب", order_id)
    return "أُلغي"


if __name__ == "__main__":
    print(propose("ألغِ الطلب رقم 17", [cancel_order]))
