"""The inner loops that are compiled to WebAssembly, and the encodings that they read."""
