"""What the model is given: messages, results and tool definitions."""
