"""llama-cpp-python's own `create_completion` with a GBNF grammar: what we measure against."""

import time
from typing import Any

from training_coach.engine import Prompt, Tokenizer, default_threads
from training_coach.models import ParseResult
from training_coach.parser import build_parser_messages, read_answer
from training_coach.parser.grammar import FACTS_GBNF, JSON_GBNF
from training_coach.parser.plain import PlainText
from training_coach.parser.recipes import Recipe
from training_coach.parser.tuned_prompt import TUNED_INSTRUCTION, tuned_prompt
from training_coach.pipeline.model_source import model_path
from training_coach.settings import load_settings
from training_coach.tuning.bench.runs import Run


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
    grammar = LlamaGrammar.from_string(FACTS_GBNF if recipe == "tuned" else JSON_GBNF)

    def parse(text: str) -> ParseResult:
        began = time.perf_counter()
        if recipe == "tuned":
            prompt = Prompt(*tuned_prompt(TUNED_INSTRUCTION, PlainText(text).text))
        else:
            prompt = tokenizer.render(build_parser_messages(text, recipe))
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
