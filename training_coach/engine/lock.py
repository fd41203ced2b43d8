"""A lock that a busy thread cannot keep from the others."""

import threading


class FairLock:
    """A plain lock, released and taken again in a loop, mostly goes back to the same thread.

    Here a waiting thread holds the door, so the one that has just left must queue behind it.
    """

    def __init__(self) -> None:
        self._door = threading.Lock()
        self._room = threading.Lock()

    def __enter__(self) -> None:
        with self._door:
            self._room.acquire()

    def __exit__(self, *_exception: object) -> None:
        self._room.release()
