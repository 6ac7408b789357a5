import pytest

from pergamum.domain.documents import Ast
from pergamum.profiles.references import load_reference_words
from pergamum.reading.links import link
from tests.agents.builders import outline


@pytest.fixture
def linked():
    """Links an outline in which `@address ` starts a line whose address the label does not give."""

    def linked(*lines, marks=()):
        plain, given = [], []
        for line in lines:
            word = line.split()[0]
            given.append(word[1:] if word.startswith("@") else None)
            plain.append(line.replace(f"{word} ", "", 1) if given[-1] else line)
        nodes = list(outline(*plain).nodes)
        for n, (node, address) in enumerate(zip(nodes, given, strict=True)):
            if address:
                identifier = node.identifier.model_copy(update={"address": address})
                nodes[n] = node.model_copy(update={"identifier": identifier})
        content = nodes[-1].content.model_copy(update={"marks": tuple(marks)})
        nodes[-1] = nodes[-1].model_copy(update={"content": content})
        ast = link(Ast(nodes=nodes), load_reference_words())
        assert link(ast, load_reference_words()) == ast
        return ast

    return linked
