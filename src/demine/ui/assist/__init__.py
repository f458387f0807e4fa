"""The solver in the window: hints, odds, dealing without guesses, and autoplay."""
