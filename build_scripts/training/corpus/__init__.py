"""Model-labelled tools and requests, split by domain. README.md describes the format."""

from training.corpus.reader import SPLITS, read

__all__ = ["SPLITS", "read"]
