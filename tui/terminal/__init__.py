"""The boundary with real terminals: the bytes that come in, the bytes that go out, and Textual's private parts."""
