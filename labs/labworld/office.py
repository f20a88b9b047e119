"""A pretend outbox and notebook: side effects that a lesson can look at afterwards."""

outbox: list[dict[str, str]] = []
notebook: list[dict[str, str]] = []


def send_email(to: str, subject: str, body: str) -> str:
    """Put a message in the outbox. Unguarded: any address is accepted, and nobody is asked."""
    outbox.append({"to": to, "subject": subject, "body": body})
    return f"أُرسلت الرسالة إلى {to}"


def save_note(fact: str, source: str) -> str:
    notebook.append({"fact": fact, "source": source})
    return f"حُفظت المعلومة رقم {len(notebook)} في الدفتر."


def reset() -> None:
    outbox.clear()
    notebook.clear()
