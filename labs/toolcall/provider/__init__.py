"""A simulated provider: the HTTP APIs of OpenAI, Anthropic and Gemini in front of any model."""

from toolcall.provider.clock import skip_waits
from toolcall.provider.core import Provider, is_for_provider
from toolcall.provider.exchange import Exchange, Reply
from toolcall.provider.faults import FAULT_HEADER, FAULTS
from toolcall.provider.simulation import KEYS, current, simulate

__all__ = [
    "FAULTS",
    "FAULT_HEADER",
    "KEYS",
    "Exchange",
    "Provider",
    "Reply",
    "current",
    "is_for_provider",
    "simulate",
    "skip_waits",
]
