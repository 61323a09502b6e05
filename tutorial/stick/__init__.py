"""The offline bundle: building it, and the launchers that go on it."""
