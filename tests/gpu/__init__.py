"""The checks that need a real GPU; tests/gpu/run starts them."""
