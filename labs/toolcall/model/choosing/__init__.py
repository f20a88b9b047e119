"""Which tool fits a request, judged from the definitions alone."""

from toolcall.model.choosing.scoring import THRESHOLD, Choice, Score, choose, rank, similarity

__all__ = ["THRESHOLD", "Choice", "Score", "choose", "rank", "similarity"]
