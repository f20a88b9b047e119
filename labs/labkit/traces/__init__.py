"""Turns the events of a run into the traces that the page draws."""

from labkit.traces.views import MAX_TRACES, draw_traces

__all__ = ["MAX_TRACES", "draw_traces"]
