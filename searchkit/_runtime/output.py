"""What a student's code prints, kept within a fixed size."""

KEPT = 2000  # bytes at each end


class Output:
    """The head and the tail of a stream."""

    def __init__(self) -> None:
        self.size = 0
        self._head = b""
        self._tail = b""

    def add(self, data: bytes) -> None:
        """Take in more of the stream."""
        self.size += len(data)
        room = KEPT - len(self._head)
        self._head += data[:room]
        self._tail = (self._tail + data[room:][-KEPT:])[-KEPT:]

    def __str__(self) -> str:
        left_out = self.size - len(self._head) - len(self._tail)
        gap = f"\n[... {left_out:,} bytes left out ...]\n".encode() if left_out else b""
        return (self._head + gap + self._tail).decode(errors="replace")
