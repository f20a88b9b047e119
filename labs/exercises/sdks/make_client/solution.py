from openai import OpenAI


def make_client(settings: dict) -> OpenAI:
    if settings.get("LLM_URL"):
        key = settings.get("LLM_KEY") or "unused"
        return OpenAI(base_url=settings["LLM_URL"], api_key=key)
    if not settings.get("OPENAI_API_KEY"):
        raise ValueError("اضبط OPENAI_API_KEY أو LLM_URL.")
    return OpenAI(api_key=settings["OPENAI_API_KEY"])


if __name__ == "__main__":
    client = make_client({"LLM_URL": "https://llm.example/v1", "OPENAI_API_KEY": "sk-demo"})
    print(client.base_url, client.api_key)
