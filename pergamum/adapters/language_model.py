"""A language model behind the OpenAI or Anthropic protocol, through pydantic-ai."""

import asyncio
from dataclasses import dataclass
from functools import cache
from typing import Any

import anthropic
import httpx2
import openai
import pydantic_ai
from pydantic import BaseModel, Field, create_model
from pydantic_ai import Agent, NativeOutput, PromptedOutput, ToolOutput
from pydantic_ai.exceptions import (
    ModelConnectionError,
    ModelHTTPError,
    ModelTimeoutError,
    UserError,
)
from pydantic_ai.models import Model
from pydantic_ai.models.anthropic import AnthropicModel
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.profiles import ModelProfile
from pydantic_ai.providers.anthropic import AnthropicProvider
from pydantic_ai.providers.openai import OpenAIProvider
from pydantic_ai.usage import RunUsage

from pergamum.domain.language_models import Answer, CallOutcome, Claim, Question, Reply
from pergamum.settings import Settings

pydantic_ai.BANNER_ENABLED = False
_OUTPUTS: dict[str, Any] = {"native": NativeOutput, "tool": ToolOutput, "prompted": PromptedOutput}
_MOST_CLAIMS = 200


@dataclass(frozen=True)
class Provider:
    """The model has no tool that acts, and the request goes to `url` and nowhere else."""

    url: str
    model: str
    settings: Settings

    @property
    def _output(self) -> str:
        usual = "tool" if self.settings.llm_protocol == "anthropic" else "native"
        return self.settings.llm_output or usual

    def ask(self, question: Question, seconds: float) -> Reply:
        usage = RunUsage()
        try:
            answer = asyncio.run(asyncio.wait_for(self._ask(question, usage), seconds))
        except ModelHTTPError as error:
            status = error.status_code
            return Reply(_outcome_of(status), None, 0, status, error.retry_after)
        except (TimeoutError, ModelTimeoutError):
            return Reply(CallOutcome.TIMED_OUT)
        except ModelConnectionError as error:
            never_sent = _cause(error, httpx2.ConnectError)
            return Reply(CallOutcome.UNAVAILABLE, tokens=0 if never_sent else None)
        except UserError:
            return Reply(CallOutcome.REFUSED, tokens=0)
        # A body that is not the protocol's can fail anywhere in the libraries, and in any way.
        except Exception as error:
            if redirect := _cause(error, anthropic.APIStatusError, openai.APIStatusError):
                return Reply(CallOutcome.REFUSED, None, 0, redirect.status_code)
            return Reply(CallOutcome.MALFORMED, tokens=_spent(usage))
        return Reply(CallOutcome.ANSWERED, answer, _spent(usage))

    async def _ask(self, question: Question, usage: RunUsage) -> Answer:
        # A redirect would take the text to a host that nobody approved.
        local = httpx2.URL(self.url).host in ("127.0.0.1", "::1", "localhost")
        async with httpx2.AsyncClient(follow_redirects=False, trust_env=not local) as http:
            agent: Agent[None, Any] = Agent(
                self._model(http),
                instructions=question.instructions,
                output_type=_OUTPUTS[self._output](
                    _claims_with(question.labels, question.max_claims)
                ),
                model_settings={"max_tokens": question.max_output_tokens},
                retries=0,
            )
            agent.instrument = False
            result = await agent.run(question.passages, usage=usage)
        named = "".join(filter(str.isprintable, result.response.model_name or ""))[:200]
        claims = [Claim(**dict(one)) for one in result.output.claims[:_MOST_CLAIMS]]
        return Answer(claims=tuple(claims), model_version=named or self.model)

    def _model(self, http: httpx2.AsyncClient) -> Model:
        # With no key given, the libraries would send this host a vendor's key from the environment.
        key = self.settings.llm_api_key.get_secret_value() if self.settings.llm_api_key else "none"
        terms: dict[str, Any] = {
            "base_url": self.url,
            "api_key": key,
            "http_client": http,
            "max_retries": 0,
            "timeout": self.settings.llm_request_seconds,
        }
        if self.settings.llm_protocol == "anthropic":
            # The library knows models by name, and whoever asks for native output knows better.
            native = ModelProfile(supports_json_schema_output=self._output == "native")
            provider = AnthropicProvider(anthropic_client=anthropic.AsyncAnthropic(**terms))
            return AnthropicModel(self.model, provider=provider, profile=native)
        return OpenAIChatModel(
            self.model, provider=OpenAIProvider(openai_client=openai.AsyncOpenAI(**terms))
        )


@cache
def _claims_with(labels: tuple[str, ...], most: int) -> type[BaseModel]:
    """The labels guide the model. A wrong one costs that claim, and not the whole answer."""
    label = Field(json_schema_extra={"enum": list(labels)})
    claim = create_model("Claim", __base__=Claim, label=(str, label))
    # Without a bound, a small model repeats itself until its tokens run out.
    bound = Field(json_schema_extra={"maxItems": most})
    return create_model("Claims", claims=(list[claim], bound))


def _outcome_of(status: int) -> CallOutcome:
    if status == httpx2.codes.TOO_MANY_REQUESTS:
        return CallOutcome.RATE_LIMITED
    return CallOutcome.UNAVAILABLE if status >= 500 or status == 408 else CallOutcome.REFUSED


def _cause(error: BaseException | None, *kinds: type[BaseException]) -> Any:
    """The error, or the first behind it, that is of one of these kinds."""
    while error and not isinstance(error, kinds):
        error = error.__cause__
    return error


def _spent(usage: RunUsage) -> int | None:
    """None unless the provider gave a count that can be believed."""
    return usage.total_tokens if 0 < usage.total_tokens < 10**8 else None
