"""A real model behind any OpenAI-compatible address, such as Ollama's or llama.cpp's."""

from toolcall.remote.errors import RemoteError
from toolcall.remote.model import RemoteModel

__all__ = ["RemoteError", "RemoteModel"]
