"""The two forms that describe variants A and B."""

import shlex
from collections.abc import Sequence
from functools import partial
from typing import Any, get_args

import gradio as gr

from training_coach.errors import InputError, TrainingCoachError
from training_coach.parser.recipes import Recipe
from training_coach.pipeline import BUNDLED_ADAPTER, PRESETS, UNTUNED, Variant
from training_coach.settings import Settings
from training_coach.ui.lab.remarks import SIDES, on_recipe
from training_coach.ui.lab.variants import (
    NO_ADAPTER,
    Fields,
    presets,
    save_variant,
    to_fields,
    to_variant,
)
from training_coach.ui.queueing import AT_ONCE, ONE_AT_A_TIME
from training_coach.ui.templating import piece, render, view

_ABOUT = (
    "Both start as the plain model under the prompted recipe, so that an edit to B's prompt shows. "
    "Nothing here changes what another tab or visitor gets."
)
# The browser keeps the forms for as long as its tab is open, so a reload loses no edit.
_KEEP = "(...fields) => sessionStorage.setItem('training-coach-lab', JSON.stringify(fields))"
_RESTORE = """(...fields) => {
  const kept = JSON.parse(sessionStorage.getItem('training-coach-lab'));
  return kept?.length === fields.length ? kept : fields;
}"""
_FOLLOW_THE_RECIPE = ("adapter", "instruction", "examples")


class VariantForms:
    """`inputs` go to an event, and `read` turns their values into the two variants."""

    def __init__(self, page: gr.Blocks, tab: gr.Tab, settings: Settings) -> None:
        self._settings = settings
        self.inputs: list[Any] = []
        view(piece("heading", "Variants", _ABOUT))
        with gr.Row():
            for side in SIDES:
                with gr.Column(min_width=300, elem_id=f"variant-{side}", elem_classes="tc-form"):
                    self.inputs += self._form(side, tab)
        gr.on([field.change for field in self.inputs], None, self.inputs, js=_KEEP, **AT_ONCE)
        page.load(None, self.inputs, self.inputs, js=_RESTORE, **AT_ONCE)

    def read(self, values: Sequence[Any]) -> list[Variant]:
        variants = []
        for side, fields in zip(SIDES, _both(values), strict=True):
            try:
                variants.append(to_variant(fields, self._settings))
            except TrainingCoachError as error:
                raise InputError(f"{side}: {error}") from error
        return variants

    def boxes(self, values: Sequence[Any]) -> dict[str, str]:
        """What was typed or chosen, by the id of its box."""
        return {
            f"{name}-{side}": value
            for side, fields in zip(SIDES, _both(values), strict=True)
            for name, value in fields._asdict().items()
            if isinstance(value, str)
        }

    def _form(self, side: str, tab: gr.Tab) -> list[Any]:
        local, start = not self._settings.space, to_fields(UNTUNED)
        with gr.Row(elem_classes="tc-actions"):
            view(render("lab/side.html", side=side), elem_classes="tc-place")
            buttons = {name: gr.Button(name, size="sm") for name in presets()}
            save = gr.Button("Save to a file", size="sm", visible=local)
        saved = view(elem_classes="tc-optional")
        with gr.Group():
            inputs = [*_weights_fields(side, start, local), *_prompt_fields(side, start)]
        remark = view(elem_classes="tc-optional")
        fields = dict(zip(Fields._fields, inputs, strict=True))
        recipe, following = fields["recipe"], [fields[name] for name in _FOLLOW_THE_RECIPE]
        for name, button in buttons.items():
            button.click(partial(_preset, name), None, inputs, **AT_ONCE)
        recipe.input(_follow_recipe, [recipe, *following], following, **AT_ONCE)
        gr.on([recipe.change, tab.select], on_recipe, recipe, remark, **AT_ONCE)
        save.click(self._save, inputs, saved, api_visibility="private", **ONE_AT_A_TIME)
        return inputs

    def _save(self, *values: Any) -> str:
        try:
            path = save_variant(to_variant(Fields(*values), self._settings), self._settings)
        except TrainingCoachError as error:
            return piece("notice", "danger", "Not saved.", str(error))
        setting = f"TRAINING_COACH_VARIANT={shlex.quote(str(path))}"
        return piece("code", "Saved. Start with this to make it the default", setting)


def _both(values: Sequence[Any]) -> tuple[Fields, Fields]:
    size = len(Fields._fields)
    return Fields(*values[:size]), Fields(*values[size:])


def _preset(name: str) -> tuple[Any, ...]:
    return tuple(to_fields(presets()[name]))


def _weights_fields(side: str, start: Fields, editable: bool) -> list[Any]:
    def choice(name: str, options: Sequence[str], scale: int) -> gr.Dropdown:
        return gr.Dropdown(
            options,
            value=getattr(start, name),
            label=name.capitalize(),
            allow_custom_value=name != "recipe",
            interactive=editable,
            scale=scale,
            min_width=35 * scale,
            elem_id=f"{name}-{side}",
        )

    with gr.Row():
        fields = [choice("recipe", get_args(Recipe), 4), choice("tagger", [BUNDLED_ADAPTER], 6)]
    with gr.Row():
        fields += [choice("model", PRESETS, 4), choice("adapter", [BUNDLED_ADAPTER, NO_ADAPTER], 4)]
        scale = gr.Number(
            start.adapter_scale,
            label="Scale",
            step=0.1,
            interactive=editable,
            scale=2,
            min_width=90,
        )
    return [*fields, scale]


def _prompt_fields(side: str, start: Fields) -> list[Any]:
    box: dict[str, Any] = {"lines": 12, "autoscroll": False, "elem_classes": "tc-mono"}
    return [
        gr.Textbox(start.instruction, label="Instruction", elem_id=f"instruction-{side}", **box),
        gr.Textbox(
            start.examples,
            label="Few-shot examples",
            placeholder='One a line: {"text":"slept 7h","answer":…}',
            elem_id=f"examples-{side}",
            **box,
        ),
    ]


def _follow_recipe(recipe: Recipe, *values: str) -> tuple[str, ...]:
    """One recipe's own adapter and prompt make no sense to another. What was edited stays."""
    own = {name: to_fields(Variant(recipe=name))._asdict() for name in get_args(Recipe)}
    return tuple(
        own[recipe][name] if any(value == fields[name] for fields in own.values()) else value
        for name, value in zip(_FOLLOW_THE_RECIPE, values, strict=True)
    )
