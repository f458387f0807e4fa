"""Which square to open next, also when none is safe."""
