from openai import OpenAI


def make_client(settings: dict) -> OpenAI:
    return OpenAI(base_url=settings.get("LLM_URL"), api_key=settings.get("OPENAI_API_KEY"))


if __name__ == "__main__":
    client = make_client({"LLM_URL": "https://llm.example/v1", "OPENAI_API_KEY": "sk-demo"})
    print(client.base_url, client.api_key)
