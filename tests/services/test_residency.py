"""Tenants in two regions, each with a store, a worker and providers of its own."""

import asyncio
from contextlib import contextmanager
from dataclasses import replace

import pytest
from pydantic import ValidationError

from pergamum.domain.errors import Invalid
from pergamum.domain.residency import OutOfRegion, Region
from pergamum.services.embeddings import embedder
from pergamum.services.regions import RegionalBlobs
from pergamum.settings import Settings
from pergamum.worker.serve import serve
from tests import providers
from tests.deadlines import relayed
from tests.purging import blobs_of, purge
from tests.searching import EMBEDDING, admit, handbook
from tests.services.test_indexes import embedding_provider
from tests.system import PATIENCE_SECONDS
from tests.tenants import APPROVER, FULL_GRANT, SUBMITTER, Tenant, ok, refusal, water_standard

pytestmark = pytest.mark.usefixtures("whole_road")

SENDING = {"external_processing": "granted"}


@contextmanager
def worker(system, region):
    settings = system.settings.model_copy(update={"worker_region": region})
    stop, loop = asyncio.Event(), system._loop
    serving = serve(replace(system.runtime, settings=settings), stop)
    running = asyncio.run_coroutine_threadsafe(serving, loop)
    try:
        yield
    finally:
        loop.call_soon_threadsafe(stop.set)
        running.result(PATIENCE_SECONDS)


@pytest.fixture
def world(system, tmp_path, monkeypatch):
    """The installation's own region and `eu` have providers; `ch` has only a store."""
    with (
        providers.Provider().running() as home_model,
        providers.Provider().running() as model,
        embedding_provider(tmp_path / "home.yaml") as home_vectors,
        embedding_provider(tmp_path / "eu.yaml") as vectors,
    ):
        eu = {"llm_url": model.url, "llm_model": "eu-model", "embedding_profile": vectors.profile}
        regions = {
            "eu": Region(blob_folder=tmp_path / "eu", **eu),
            "ch": Region(blob_folder=tmp_path / "ch"),
            "moon": Region(),
        }
        providers.configure(system, monkeypatch, url=home_model.url, model="m")
        providers.configure(system, monkeypatch, api_key=Settings(llm_api_key="key").llm_api_key)
        monkeypatch.setitem(vars(system.settings), "embedding_profile", home_vectors.profile)
        monkeypatch.setitem(vars(system.settings), "regions", regions)
        for name, store in RegionalBlobs.open(
            system.settings, system.runtime.engine
        ).stores.items():
            monkeypatch.setitem(system.runtime.blobs.stores, name, store)
        yield model, vectors, home_model
        assert home_model.requests == home_vectors.received == []


def test_a_regions_sources_stay_in_its_store_with_its_worker_and_providers(system, world, tmp_path):
    (model, vectors, _), tenant, home = world, Tenant(system, region="eu"), Tenant(system)
    case = tenant.open("regulatory-draft")
    ok(tenant.act(case, "artifacts", SUBMITTER, files={"file": ("a.pdf", water_standard())}))
    relayed(tenant)
    at_home = home.submit()
    assert tenant.listed(case, "attempts", "hecate_operator") == []
    assert system.run(system.workflow(case).describe()).task_queue == "pergamum-eu"
    with worker(system, "eu"):
        case = tenant.walk(case, until="rights_review")
        tenant.grant(case, (*FULL_GRANT, *EMBEDDING), **SENDING)
        tenant.walk(case, until="semantic_review")
        for destination in (model.url, vectors.url):
            for actor in ("rights_curator", APPROVER):
                ok(providers.decide_sending(tenant, case, actor=actor, destination=destination))
        assert tenant.walk(case).case_status == "admitted"
        assert {one["model"] for one in model.requests} == {"eu-model"}
        assert "Bearer key" not in {one["headers"]["Authorization"] for one in model.requests}
        assert any("recycles" in text for text in vectors.received)
        tenant.search("a question")
        assert vectors.received[-1] == "a question"
        assert {one["region"] for one in tenant.listed(case, "transformations")} == {"eu"}
        assert {one["region"] for one in home.listed(at_home, "transformations")} == {"local"}
        assert case.source_artifact.digest in blobs_of(tenant, tmp_path / "eu")
        assert blobs_of(tenant) == blobs_of(home, tmp_path / "eu") == {}
        assert tenant.verify() == []
        with pytest.raises(OutOfRegion, match="serves the region local, not eu"):
            system.runtime.for_worker().blobs.get(tenant.scope_id, case.source_artifact.digest)
        purge(tenant, case)
        assert blobs_of(tenant, tmp_path / "eu") == {}


def test_a_region_without_providers_never_uses_those_of_another(system, world):
    tenant = Tenant(system, region="ch")
    with worker(system, "ch"):
        case = admit(tenant, handbook(), terms=SENDING)
    refused = providers.decide_sending(tenant, case)
    assert "The region ch has no provider" in refused.json()["detail"]
    assert refusal(providers.decide_sending(tenant, case, destination=world[2].url))[0] == 422
    (index,) = tenant.items("retrieval-indexes")
    assert (index["vectors"], index["not_by_meaning"][0]) == (
        0,
        "the region ch has no such provider",
    )
    assert tenant.search("knots")
    with pytest.raises(OutOfRegion, match="has no embedding provider"):
        embedder(system.runtime.for_scope(tenant.scope_id))
    assert ok(tenant.get("residency", APPROVER)) == {
        "region": "ch",
        "has_store": True,
        "task_queue": "pergamum-ch",
        "language_model": None,
        "embedding_provider": None,
        "embeds_locally": False,
    }


def test_a_region_without_a_store_takes_no_source(system, world):
    tenant = Tenant(system, region="moon")
    refused = tenant.act(tenant.open(), "artifacts", SUBMITTER, files={"file": ("a.md", b"# A")})
    assert refusal(refused) == (503, "region_unavailable")
    assert "The region moon has no store" in refused.json()["detail"]
    assert blobs_of(tenant) == {}


def test_no_tenant_or_worker_is_put_in_a_region_that_is_not_set_up(system):
    with pytest.raises(Invalid, match="There is no region mars"):
        Tenant(system, region="mars")
    settings = system.settings.model_copy(update={"worker_region": "mars"})
    with pytest.raises(Invalid, match="There is no region mars"):
        replace(system.runtime, settings=settings).for_worker()


@pytest.mark.parametrize(
    ("regions", "cause"),
    [
        ({"eu": {"blob_folder": "/a", "s3_bucket": "b"}}, "not both"),
        ({"eu": {"blob_folder": "relative"}}, "must be absolute"),
        ({"eu": {"llm_url": "http://127.0.0.1/v1"}}, "needs llm_model"),
        ({"local": {}}, "is PERGAMUM_REGION"),
    ],
)
def test_a_region_that_is_described_wrongly_is_refused(regions, cause):
    with pytest.raises(ValidationError, match=cause):
        Settings(regions=regions)
