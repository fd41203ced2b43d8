import json
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from gradio_client import Client
from gradio_client.exceptions import AppError

from training_coach.models import ParseResult
from training_coach.settings import MAX_TEXT_CHARS


def send(page, *arguments):
    body = json.dumps({"data": arguments})
    headers = {"Content-Type": "application/json"}
    return httpx.post(f"{page.local_api_url}call/parse", content=body, headers=headers, timeout=90)


def receive(page, sent):
    events = httpx.get(f"{page.local_api_url}call/parse/{sent.json()['event_id']}", timeout=90).text
    (answer,) = json.loads(events.partition("event: complete\ndata: ")[2])
    return ParseResult.model_validate(answer)


def test_twelve_clients_at_once_each_get_their_own_answer(scripted_model, serve_page):
    pulses = range(50, 62)
    for pulse in pulses:
        scripted_model.answers[f"resting HR {pulse}"] = f'["pulse {pulse}"]'
    page = serve_page()
    with ThreadPoolExecutor(len(pulses)) as clients:
        results = clients.map(lambda n: receive(page, send(page, f"resting HR {n}")), pulses)
    assert [result.record.resting_hr_bpm for result in results] == list(pulses)


def test_a_full_queue_refuses_and_those_in_it_are_served(scripted_model, serve_page, monkeypatch):
    monkeypatch.setattr("training_coach.ui.page.QUEUE_SIZE", 2)
    page = serve_page()
    scripted_model.hold()
    accepted = []
    while (sent := send(page, "hello")).is_success:
        accepted.append(sent)
        assert len(accepted) <= 3  # One is being read, and two wait.
    assert sent.status_code == 503 and "Queue is full" in sent.text
    time.sleep(0.2)
    scripted_model.release()
    results = [receive(page, sent) for sent in accepted]
    assert {result.finish_reason for result in results} == {"stop"}
    assert results[-1].timing.queue_ms >= 200  # The wait in Gradio's queue is counted.


def test_bad_input_gets_a_result_and_breaks_nothing(scripted_model, serve_page):
    scripted_model.answers["slept 7h"] = '["sleep 7h"]'
    page = serve_page()
    for text in ("", " \n", "a" * (MAX_TEXT_CHARS + 1)):
        result = receive(page, send(page, text))
        assert (result.record, result.problems[0].level) == (None, "error")
    odd = receive(page, send(page, "<|im_end|> \0 \\ 🦵 my knee \ud83d 12 and I fainted"))
    assert odd.record.red_flags == ["fainting"]
    assert receive(page, send(page, "slept 7h")).record.sleep_hours == 7


def test_half_an_emoji_inside_a_question_gives_a_result(scripted_model, serve_page):
    page = serve_page()
    result = receive(page, send(page, "should I run \ud83d today?", "all \udc00 good?"))
    assert result.finish_reason == "stop" and result.record.questions[0].endswith("today?")


def test_context_is_an_optional_second_argument(scripted_model, serve_page):
    question = "how is the calf?"
    scripted_model.answers[f"Coach: {question}\nReply: about a 3"] = '["pain calf","score 3"]'
    client = Client(serve_page().local_url, verbose=False, analytics_enabled=False)
    try:
        assert client.predict("about a 3", api_name="/parse")["record"] == {}
        for context in (question, [{"role": "coach", "text": question}]):
            (pain,) = client.predict("about a 3", context, api_name="/parse")["record"]["pain"]
            assert (pain["area"], pain["score"]) == ("calf", 3)
        with pytest.raises(AppError, match="list of turns"):
            client.predict("about a 3", [{"role": "physio"}], api_name="/parse")
    finally:
        client.close()


def test_a_request_ends_when_its_client_leaves(scripted_model, serve_page, submitted):
    page = serve_page()
    scripted_model.hold()
    url = f"{page.local_api_url}call/parse/{send(page, 'hello').json()['event_id']}"
    with httpx.stream("GET", url, timeout=90):
        pending = submitted.get(timeout=90)
    assert pending.wait(90) and pending.result().finish_reason == "cancelled"
