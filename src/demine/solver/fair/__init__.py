"""Fair rules: a guess that could not be avoided is always safe."""
