"""The two forms that describe variants A and B."""

import shlex
from collections.abc import Sequence
from typing import Any, get_args

import gradio as gr

from training_coach.errors import InputError, TrainingCoachError
from training_coach.parser.recipes import Recipe
from training_coach.pipeline import BUNDLED_ADAPTER, PRESETS, UNTUNED, Variant, default_variant
from training_coach.settings import Settings
from training_coach.ui.lab.variants import NO_ADAPTER, Fields, save_variant, to_fields, to_variant
from training_coach.ui.markup import code, heading, notice, view
from training_coach.ui.queueing import AT_ONCE

SIDES = ("A", "B")

_TUNED_NOTE = (
    "The tuned model mostly ignores its instruction.",
    "It learnt the job from examples. To see a prompt edit matter, press Untuned on both sides: "
    "that is the plain model with the prompted recipe.",
)


class VariantForms:
    """`inputs` go to an event, and `read` turns their values into the two variants."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.inputs: list[Any] = []
        view(
            heading("Variants", "Nothing here changes what another tab or visitor gets.")
            + notice("info", *_TUNED_NOTE)
        )
        with gr.Row():
            for side, variant in zip(SIDES, (_default(), UNTUNED), strict=True):
                with gr.Column(min_width=300, elem_id=f"variant-{side}", elem_classes="tc-form"):
                    self.inputs += self._form(side, to_fields(variant))

    def read(self, values: Sequence[Any]) -> list[Variant]:
        size = len(Fields._fields)
        variants = []
        for side, fields in zip(SIDES, (values[:size], values[size:]), strict=True):
            try:
                variants.append(to_variant(Fields(*fields), self._settings))
            except TrainingCoachError as error:
                raise InputError(f"{side}: {error}") from error
        return variants

    def _form(self, side: str, start: Fields) -> list[Any]:
        local = not self._settings.space
        with gr.Row(elem_classes="tc-actions"):
            view(f'<h3 class="tc-side">{side}</h3>', elem_classes="tc-place")
            default, untuned = gr.Button("Default", size="sm"), gr.Button("Untuned", size="sm")
            save = gr.Button("Save to a file", size="sm", visible=local)
        saved = view(elem_classes="tc-optional")
        with gr.Group():
            inputs = [*_weights_fields(start, editable=local), *_prompt_fields(start)]
        default.click(lambda: tuple(to_fields(_default())), None, inputs, **AT_ONCE)
        untuned.click(lambda: tuple(to_fields(UNTUNED)), None, inputs, **AT_ONCE)
        recipe, prompt = inputs[0], inputs[-2:]
        recipe.input(_follow_recipe, [recipe, *prompt], prompt, **AT_ONCE)
        save.click(self._save, inputs, saved, **AT_ONCE)
        return inputs

    def _save(self, *values: Any) -> str:
        try:
            path = save_variant(to_variant(Fields(*values), self._settings), self._settings)
        except TrainingCoachError as error:
            return notice("danger", "Not saved.", str(error))
        setting = f"TRAINING_COACH_VARIANT={shlex.quote(str(path))}"
        return code("Saved. Start with this to make it the default", setting)


def _default() -> Variant:
    """A broken default is reported by the warm-up, and must not keep the page from opening."""
    try:
        return default_variant()
    except TrainingCoachError:
        return UNTUNED


def _weights_fields(start: Fields, editable: bool) -> list[Any]:
    named: dict[str, Any] = {"allow_custom_value": True, "interactive": editable, "min_width": 150}
    with gr.Row():
        recipe = gr.Dropdown(
            get_args(Recipe),
            value=start.recipe,
            label="Recipe",
            interactive=editable,
            scale=3,
            min_width=120,
        )
        model = gr.Dropdown(list(PRESETS), value=start.model, label="Model", scale=4, **named)
        adapters = [BUNDLED_ADAPTER, NO_ADAPTER]
        adapter = gr.Dropdown(adapters, value=start.adapter, label="Adapter", scale=3, **named)
        scale = gr.Number(
            start.adapter_scale,
            label="Scale",
            step=0.1,
            interactive=editable,
            scale=2,
            min_width=90,
        )
    return [recipe, model, adapter, scale]


def _prompt_fields(start: Fields) -> list[Any]:
    box: dict[str, Any] = {"autoscroll": False, "elem_classes": "tc-mono"}
    return [
        gr.Textbox(start.instruction, label="Instruction", lines=5, max_lines=5, **box),
        gr.Textbox(
            start.examples,
            label="Few-shot examples",
            placeholder='One a line: {"text":"slept 7h","answer":…}',
            lines=3,
            max_lines=3,
            **box,
        ),
    ]


def _follow_recipe(recipe: Recipe, instruction: str, examples: str) -> tuple[str, str]:
    """One recipe's own prompt makes no sense to the other. What was edited stays."""
    own = {name: to_fields(Variant(recipe=name)) for name in get_args(Recipe)}
    if any(instruction == fields.instruction for fields in own.values()):
        instruction = own[recipe].instruction
    if any(examples == fields.examples for fields in own.values()):
        examples = own[recipe].examples
    return instruction, examples
