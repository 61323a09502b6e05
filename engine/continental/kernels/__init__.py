"""The inner loops that Numba compiles, and the encodings that they read."""
