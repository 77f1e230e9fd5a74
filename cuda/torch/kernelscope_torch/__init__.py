"""Times problems and recipes in PyTorch, speaking the runner's messages; see docs/runner.md."""
