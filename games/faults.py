"""Describing a fault for the log."""

import traceback


def without_message(error: BaseException) -> str:
    """Where it happened and its type. The message may quote the cards or secret of a live hand."""
    where = "".join(traceback.format_tb(error.__traceback__))
    return f"\n{where}{type(error.__cause__ or error).__name__}"
