"""The model's normaliser, at the path that lessons import it from."""

from toolcall.model.language.text import fold, spellings, words

__all__ = ["fold", "spellings", "words"]
