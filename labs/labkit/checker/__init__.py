"""The tool checker. The page calls `review.check`, `conversion.convert` and `judging.judge`."""
