"""llama-cpp-python's own `create_completion` with a GBNF grammar: what we measure against."""

import json
import time
from pathlib import Path
from typing import Any

from training_coach.engine import Prompt, Tokenizer, default_threads
from training_coach.models import ParseResult
from training_coach.parser import read_answer
from training_coach.parser.plain import PlainText
from training_coach.parser.readers.writer import FACTS_GBNF, WRITER_INSTRUCTION, writer_prompt
from training_coach.parser.recipes import Recipe
from training_coach.pipeline.model_source import model_path
from training_coach.settings import load_settings
from training_coach.tuning.bench.runs import Run

# Frozen, so that work on `prompted` does not move the mark that speed is measured against.
_USUAL_RECIPE = Path(__file__).with_name("usual_recipe.json")


def through_create_completion(
    texts: list[str], model: str, adapter: str | None, recipe: Recipe
) -> Run:
    """With our threads, and the prefix warmed, so that only the recipe and the engine differ."""
    from llama_cpp import Llama
    from llama_cpp.llama_grammar import LlamaGrammar

    settings = load_settings()
    path = model_path(model, settings.cache, adapter)
    threads = settings.n_threads or default_threads()
    tokenizer = Tokenizer(path)
    llama = Llama(
        str(path),
        n_ctx=settings.n_ctx,
        n_threads=threads,
        n_threads_batch=settings.n_threads_batch or threads,
        verbose=False,
    )
    usual = json.loads(_USUAL_RECIPE.read_bytes())
    grammar = LlamaGrammar.from_string(FACTS_GBNF if recipe == "tuned" else usual["grammar"])

    def parse(text: str) -> ParseResult:
        began = time.perf_counter()
        if recipe == "tuned":
            prompt = Prompt(*writer_prompt(WRITER_INSTRUCTION, PlainText(text).text))
        else:
            prompt = tokenizer.render(
                [*usual["messages"], {"role": "user", "content": PlainText(text).text}]
            )
        tokens = tokenizer.encode_prompt(prompt)
        answer: Any = llama.create_completion(
            tokens, max_tokens=settings.max_tokens, temperature=0, grammar=grammar
        )
        result = read_answer(text, answer["choices"][0]["text"])
        result.usage.completion_tokens = answer["usage"]["completion_tokens"]
        result.timing.total_ms = (time.perf_counter() - began) * 1000
        return result

    parse("Warming up.")
    run = Run()
    for text in texts:
        run.add(parse(text))
    run.seconds = sum(run.times_ms) / 1000
    # One pass for the text, and one after each token.
    run.passes = sum(result.usage.completion_tokens + 1 for result in run.results)
    return run
