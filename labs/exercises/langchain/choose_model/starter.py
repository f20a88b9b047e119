from langchain.chat_models import BaseChatModel, init_chat_model


def make_model(settings: dict) -> BaseChatModel:
    return init_chat_model("openai:gpt-5.5")


model = make_model({"model": "anthropic:claude-sonnet-5-5"})
print(type(model).__name__)
