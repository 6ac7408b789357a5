from tests.searching import admit, handbook
from tests.system import eventually


def test_search_rebuild_and_withdraw_from_a_terminal(pergamum, run, tenant):
    case = admit(tenant, handbook()).case_id
    shown = pergamum("search", "Article 2(1)(a)", text=True)
    assert shown.startswith("1. Harbour Safety Code, Article 2(1)(a) [")
    assert f"{tenant.system.url}/cases/{case}?position=" in shown
    assert pergamum("search", "vessel", "--publisher", "nobody")["hits"] == []
    refused = run("search", "vessel", "--as-of", "June")
    assert (refused.code, refused.err.count("\n"), "as_of" in refused.err) == (1, 1, True)

    (index,) = pergamum("index", "rebuild")["indexes"]
    assert (index["vectors"], index["rebuilding"]) == (index["chunks"], False)
    pergamum("rights", "withdraw", case, "embeddings", "--reason", "The licence ended.")
    assert "The licence ended." in pergamum("rights", "list", case, text=True)
    assert "by words only: embeddings is denied" in pergamum("index", "status", text=True)
    eventually(lambda: not pergamum("index", "status")["indexes"][0]["vectors"])
    told = pergamum("rights", "withdraw", case, "storage", "--reason", "It ended.", text=True)
    assert "the source is purged after the grace period" in told
