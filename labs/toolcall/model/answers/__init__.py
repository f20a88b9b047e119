"""What the model says to the user: the results, a question, or why it cannot help."""

from toolcall.model.answers.closing import closing_words
from toolcall.model.answers.reports import form_outcome

__all__ = ["closing_words", "form_outcome"]
