"""Times a recipe in PyTorch, speaking the runner's messages; see docs/runner.md."""
