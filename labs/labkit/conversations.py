"""The released address of `labkit.traces.conversations`."""

from labkit.traces.conversations import Conversation, conversations

__all__ = ["Conversation", "conversations"]
