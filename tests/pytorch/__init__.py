"""PyTorch as an independent judge of the runner: for fixtures, and for timings on a GPU."""
