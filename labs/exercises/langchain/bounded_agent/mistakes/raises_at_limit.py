# message: دون استثناء
from langchain.agents import create_agent
from langchain.agents.middleware import ModelCallLimitMiddleware
from langchain.chat_models import BaseChatModel
from langchain.tools import tool
from langchain_core.runnables import Runnable

from labkit.scripted import ScriptedModel
from toolcall.langchain_model import SimulatedChatModel


def make_agent(model: BaseChatModel, tools: list, max_calls: int) -> Runnable:
    limit = ModelCallLimitMiddleware(run_limit=max_calls, exit_behavior="error")
    return create_agent(model, tools, middleware=[limit])
