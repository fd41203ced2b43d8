"""The tuned recipe's prompt, which training and parsing must spell alike."""

from collections.abc import Iterable

TUNED_INSTRUCTION = "List the facts."


def tuned_prompt(
    instruction: str, text: str, shots: Iterable[tuple[str, str]] = ()
) -> tuple[str, str, str]:
    """The constant prefix, the message, and what follows it.

    The space makes the first word the same token as in a quote. The adapter answers straight after
    the end of the turn, since the usual assistant header would cost five tokens a request.
    """
    turn = "<|im_start|>user\n"
    prefix = f"<|im_start|>system\n{_inert(instruction)}<|im_end|>\n{turn}"
    for message, answer in shots:
        prefix += f" {_inert(message)}<|im_end|>{_inert(answer)}<|im_end|>\n{turn}"
    return prefix, f" {text}", "<|im_end|>"


def _inert(text: str) -> str:
    return text.replace("<|", "< |")
