"""llama-server's HTTP interface, with its failures put into words."""

import ipaddress
import json
import time
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any

import httpx

from training_coach.engine.chat import ChatEncoder
from training_coach.errors import LlamaCppRuntimeUnavailableError, SettingError

_CONNECT_TIMEOUT_S = 10
_LOADING_CHECK_S = 0.2


def server_address(url: str) -> httpx.URL:
    with suppress(httpx.InvalidURL):
        address = httpx.URL(url)
        if address.scheme in ("http", "https") and address.host and not address.userinfo:
            # Addresses are often copied from an OpenAI client's settings.
            return address.copy_with(path=address.path.rstrip("/").removesuffix("/v1"))
    raise SettingError(
        "LLAMA_CPP_SERVER_URL must look like http://host:8080, with no password in it. "
        "A key goes in LLAMA_CPP_SERVER_API_KEY."
    )


class ServerClient:
    def __init__(self, address: httpx.URL, api_key: str | None, timeout_s: float) -> None:
        if api_key and not (api_key.isascii() and api_key.isprintable()):
            raise SettingError("LLAMA_CPP_SERVER_API_KEY may hold only printable ASCII characters.")
        self._address = address
        self._timeout_s = timeout_s
        # A router serves several models, and each request has to name one.
        self._model: str | None = address.params.get("model")
        self._http = httpx.Client(
            base_url=address.copy_with(query=None),
            headers={"Authorization": f"Bearer {api_key}"} if api_key else {},
            timeout=httpx.Timeout(timeout_s, connect=min(timeout_s, _CONNECT_TIMEOUT_S)),
            # A proxy from the environment would carry loopback's text off the machine.
            trust_env=not _is_loopback(address.host),
            # llama-server drops idle connections, and a request can cross with that.
            limits=httpx.Limits(max_keepalive_connections=0),
        )

    def close(self) -> None:
        self._http.close()

    def call(self, path: str, body: dict[str, Any] | None = None) -> Any:
        with self.explained(), closing(self._send(path, body)) as response:
            return json.loads(response.read())

    def properties(self) -> Any:
        """The model's. From a router, those of its only model, or of the only one loaded."""
        properties = self.call("/props")
        if properties.get("role") != "router":
            return properties
        models = {one["id"]: one["status"]["value"] for one in self.call("/models")["data"]}
        choices = [name for name, status in models.items() if status != "unloaded"] or list(models)
        if len(choices) != 1:
            raise self.failure(
                "is in router mode. End LLAMA_CPP_SERVER_URL with ?model=NAME to choose among "
                f"its models: {', '.join(models) or 'it has none yet'}."
            )
        self._model = choices[0]
        return self.call("/props")

    def events(self, path: str, body: dict[str, Any]) -> Generator[Any, None, None]:
        """Closing this closes the connection, which is how the server is told to stop."""
        with self.explained(), closing(self._send(path, body)) as response:
            for line in _lines(response):
                if line.startswith(b"data:"):
                    event = json.loads(line.removeprefix(b"data:"))
                    if "error" in event:
                        raise self.failure(f"failed: {event['error']['message']}")
                    yield event

    def failure(self, what: str) -> LlamaCppRuntimeUnavailableError:
        return LlamaCppRuntimeUnavailableError(f"llama-server at {self._address} {what}")

    @contextmanager
    def explained(self) -> Iterator[None]:
        try:
            yield
        except (httpx.ConnectError, httpx.ConnectTimeout) as error:
            fix = "Check that it is running, and LLAMA_CPP_SERVER_URL."
            raise self.failure(f"cannot be reached ({error}). {fix}") from error
        except httpx.TimeoutException as error:
            fix = "Try again, or raise LLAMA_CPP_SERVER_TIMEOUT."
            raise self.failure(f"was silent for {self._timeout_s:g} s. {fix}") from error
        except httpx.HTTPError as error:
            raise self.failure(f"broke off ({type(error).__name__}). Try again.") from error
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            fix = "Check that LLAMA_CPP_SERVER_URL names a recent llama-server."
            raise self.failure(f"gave an answer that cannot be read. {fix}") from error

    def _send(self, path: str, body: dict[str, Any] | None) -> httpx.Response:
        """Waits out a server that is loading its model. The caller closes the response."""
        model = {"model": self._model} if self._model else {}
        if body is None:
            request = self._http.build_request("GET", path, params=model)
        else:
            request = self._http.build_request("POST", path, json=body | model)
        deadline = time.monotonic() + self._timeout_s
        while not (response := self._http.send(request, stream=True)).is_success:
            reason = response.reason_phrase
            with closing(response), suppress(ValueError, LookupError, TypeError):
                reason = json.loads(response.read())["error"]["message"]
            if response.status_code in (401, 403):
                raise self.failure("refused the API key. Check LLAMA_CPP_SERVER_API_KEY.")
            if (response.status_code, reason) != (503, "Loading model"):
                raise self.failure(f"answered {response.status_code}: {reason}")
            if time.monotonic() > deadline:
                fix = "Try again, or raise LLAMA_CPP_SERVER_TIMEOUT."
                raise self.failure(f"is still loading after {self._timeout_s:g} s. {fix}")
            time.sleep(_LOADING_CHECK_S)
        return response


class ServerEncoder(ChatEncoder):
    """We send tokens, since the server would read control tokens anywhere in a string."""

    def __init__(self, client: ServerClient, template: str, bos: str, eos: str) -> None:
        self._client = client
        added, bos_tokens = self._ask("", True, add_special=True), self._tokenize(bos, True)
        super().__init__(bos_tokens if added[:1] == bos_tokens else [], template, bos, eos)

    def _tokenize(self, text: str, special: bool) -> list[int]:
        return self._ask(text, special, add_special=False)

    def _ask(self, text: str, special: bool, add_special: bool) -> list[int]:
        body = {"content": text, "parse_special": special, "add_special": add_special}
        with self._client.explained():
            return [int(token) for token in self._client.call("/tokenize", body)["tokens"]]


def _lines(response: httpx.Response) -> Iterator[bytes]:
    """Not httpx's own, which also breaks at U+2028 and its kin, inside JSON strings."""
    rest = b""
    for chunk in response.iter_bytes():
        *lines, rest = (rest + chunk).split(b"\n")
        yield from lines


def _is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
