"""When an edit cannot show in a comparison."""

from collections.abc import Sequence

from markupsafe import Markup

from training_coach.pipeline import Variant
from training_coach.ui.templating import piece

SIDES = ("A", "B")

_ON_A_PROMPT = {
    "tagged": (
        "A prompt edit cannot matter under tagged.",
        "The tagger reads alone, with no prompt, model or adapter.",
    ),
    "tuned": (
        "A prompt edit hardly matters under tuned.",
        "The writer was trained on one prompt, and the tagger has none. Press Untuned to try one.",
    ),
}


def on_recipe(recipe: str) -> Markup:
    words = _ON_A_PROMPT.get(recipe)
    return piece("notice", "info", *words) if words else Markup()


def on_comparison(variants: Sequence[Variant]) -> Markup:
    a, b = variants
    if a == b:
        return piece("notice", "info", "A and B are the same variant.", "Edit one of them above.")
    edited = [one.recipe for one in variants if (one.instruction, one.examples) != (None, None)]
    return Markup().join(map(on_recipe, dict.fromkeys(edited)))
