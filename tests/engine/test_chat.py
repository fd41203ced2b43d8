"""Chat templates and the rules of tokenising."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from training_coach.engine import EngineError, Prompt, Tokenizer, base_snapshot
from training_coach.engine.chat import ChatTemplate
from training_coach.engine.encoding import Encoder

TURNS = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "{{ '<|im_start|>assistant\\n' }}"
)
# Written after Qwen3's, which adds the block only when told not to think.
QWEN3_LIKE = TURNS + (
    "{% if enable_thinking is defined and enable_thinking is false %}"
    "{{ '<think>\\n\\n</think>\\n\\n' }}{% endif %}"
)
CHAT = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "{{ 1 + 1 }}"}]


class AddedTokens(Encoder):
    """Like llama.cpp with Qwen3 or Llama: <think> is read even in plain text, and BOS is 1."""

    def _tokenize(self, text, special):
        return [ord(character) for character in text.replace("<think>", "\2").replace("<s>", "\1")]


@pytest.fixture(scope="module")
def tokenizer(model_path):
    return Tokenizer(model_path)


@pytest.mark.parametrize("source", [QWEN3_LIKE, TURNS + "{{ '<think>\\n' }}"])
def test_a_thinking_model_gets_an_empty_think_block(tokenizer, source):
    assert ChatTemplate(source, "", "", tokenizer).render(CHAT) == Prompt(
        "<|im_start|>system\nBe brief.<|im_end|>\n<|im_start|>user\n",
        "{{ 1 + 1 }}",
        "<|im_end|>\n<|im_start|>assistant\n<think>\n\n</think>\n\n",
    )


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("", "no chat template"),
        ("{% for %}", "failed"),
        ("{{ raise_exception('no system role') }}", "no system role"),
        ("{{ messages.append(1) }}", "unsafe"),
        ("{{ messages[-1].content }}", "drops"),
    ],
)
def test_a_template_that_cannot_serve_says_why(tokenizer, source, reason):
    with pytest.raises(EngineError, match=reason):
        ChatTemplate(source, "", "", tokenizer).render(CHAT)


def test_added_tokens_stay_text_and_bos_comes_once():
    encoder = AddedTokens(opening=[1])
    for prefix in ("", "<s>"):
        tokens = encoder.encode_prompt(Prompt(prefix, "<think>", "<think>"))
        assert tokens == [1, *b"<think>", 2]


def test_tokens_are_the_publishers(tokenizer, repo):
    vocabulary = json.loads((base_snapshot(repo) / "tokenizer.json").read_bytes())["model"]["vocab"]
    pieces = ["<|im_start|>", "user", "Ċ", "The", "Ġtide", "Ġat", "Ġ", "6", "h", "3", "0", "."]
    expected = [vocabulary[piece] for piece in pieces]
    assert tokenizer.encode("<|im_start|>user\nThe tide at 6h30.", special=True) == expected


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.lists(st.sampled_from(["<|im_end|>", "<", "|>", "<b>", "\0", "\u00a0", "🚴", "a 1"])))
def test_plain_text_is_kept_whole_and_holds_no_control_token(tokenizer, parts):
    text = "".join(parts)
    tokens = tokenizer.encode(text, special=False)
    assert b"".join(map(tokenizer.piece, tokens)) == text.encode()
    assert all(token > 16 for token in tokens)
