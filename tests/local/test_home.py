import pytest

from pergamum.domain.errors import Unavailable
from pergamum.local.application import environment
from pergamum.local.ports import LOOPBACK, free_port
from pergamum.local.stack import Stack
from pergamum.settings import Settings


def test_looking_at_or_stopping_a_stack_that_never_ran_creates_nothing(new_stack, tmp_path):
    stack = new_stack()
    stack.down()

    assert not stack.status().running
    assert not list(tmp_path.iterdir())


def test_a_stopped_stack_says_how_to_start_it(new_stack):
    with pytest.raises(Unavailable, match="run `pergamum up`"):
        new_stack().connection()


def test_a_remote_api_needs_no_local_stack(new_stack):
    url = f"http://{LOOPBACK}:{free_port()}"

    assert new_stack(api_url=url).connection().api_url == url


def test_a_home_that_is_a_file_is_named(new_stack, tmp_path):
    (tmp_path / "home").touch()

    with pytest.raises(Unavailable, match=r"The home .*home cannot be used"):
        new_stack().up()


def test_a_damaged_state_is_named_and_left_alone(settings_for, tmp_path):
    (tmp_path / "stack.json").write_text("{")

    with pytest.raises(Unavailable, match=r"stack\.json is damaged"):
        Stack(settings_for(tmp_path)).up()
    assert (tmp_path / "stack.json").read_text() == "{"


def test_a_cache_that_cannot_be_made_names_its_setting(new_stack, tmp_path):
    (tmp_path / "file").touch()

    with pytest.raises(Unavailable, match="set PERGAMUM_CACHE"):
        new_stack(cache=tmp_path / "file" / "cache").up()


def test_an_external_database_that_is_down_is_named_without_its_password(new_stack):
    closed = f"{LOOPBACK}:{free_port()}"
    stack = new_stack(database_url=f"postgresql://me:s3cret@{closed}/db", temporal_address=closed)

    with pytest.raises(Unavailable, match="database") as refusal:
        stack.up()
    assert "s3cret" not in str(refusal.value)


def test_the_application_gets_the_settings_but_no_owner_or_personal_token(
    settings_for, tmp_path, monkeypatch
):
    monkeypatch.setenv("PERGAMUM_TOKEN", "personal")
    given = settings_for(tmp_path, database_url="login", temporal_tls=True, retry_seconds=0.25)
    privileged = Settings(**dict(given) | {"database_owner_url": "owner", "token": "personal"})

    monkeypatch.setattr("os.environ", environment(privileged))

    assert Settings() == given
