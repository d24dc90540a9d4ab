"""The one way of saying no. It imports nothing, so that pure code can raise it."""


class Refused(Exception):
    """A request that changes nothing. The message is written for the player.

    A socket is sent the `code`, and a page takes its status from it. `onward` is the label and
    address of the best thing to do instead.
    """

    def __init__(
        self, message: str, code: str = "illegal", *, title: str = "", onward: tuple[str, ...] = ()
    ) -> None:
        super().__init__(message)
        self.code, self.title, self.onward = code, title, onward
