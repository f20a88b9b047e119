"""Guards to put between a model's arguments and the world, one module for each risk.

sql, paths, urls, output, permissions, calculator. Each refuses by raising ToolError, with
Arabic text that tells the model what it may do and nothing about what it may not see.
"""
