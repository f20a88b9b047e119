"""Which programs the gate also runs against the served provider."""


def sent_requests(result):
    return any("exchanges" in trace for trace in result["traces"])


def can_be_served(code, result):
    # Code that holds the provider needs it in its own process, and a server's faults really wait.
    return sent_requests(result) and "toolcall.provider" not in code and "x-simulate" not in code
