"""Whether the tests notice a slip in the rules: `python -m benchmarks.mutation [FILE...]`."""
