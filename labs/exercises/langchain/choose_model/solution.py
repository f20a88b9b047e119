from langchain.chat_models import BaseChatModel, init_chat_model


def make_model(settings: dict) -> BaseChatModel:
    name: str = settings["model"]
    return init_chat_model(name, max_tokens=settings.get("max_tokens", 500))


model = make_model({"model": "anthropic:claude-sonnet-5-5"})
print(type(model).__name__)
