"""A simulated model: rules and a small learned table that behave like a tool-calling model."""

from toolcall.model.language.vectors import sentence_vector
from toolcall.model.planning.parts import request_parts
from toolcall.model.simulated import SimulatedModel, answering_with

__all__ = ["SimulatedModel", "answering_with", "request_parts", "sentence_vector"]
