"""An extraction as the tests look at it. Making one checks what must hold for every AST."""

from pergamum.domain.documents import reading_text


class Tree:
    def __init__(self, extraction):
        self.extraction, self.nodes = extraction, extraction.ast.nodes
        self.by_id = {node.node_id: node for node in self.nodes}
        addressed = [node for node in self.nodes if node.identifier.address]
        self.at = {node.identifier.address: node for node in addressed}
        self.text = reading_text(self.nodes)
        assert len(self.at) == len(addressed), "an address is used twice"
        assert len(self.by_id) == len(self.nodes)
        count = extraction.coverage
        assert count.characters == count.placed + count.furniture + count.in_findings
        assert b"\0" not in self.text.encode()
        path = [None]
        for node in self.nodes:
            path[path.index(node.parent_id) + 1 :] = [node.node_id]
            span = node.source_locator.character_range
            assert self.text[span.start : span.end] == node.content.text
            for mark in node.content.marks:
                assert 0 <= mark.start <= mark.end <= len(node.content.text)
            assert node.identifier.address or not node.is_provision
            assert node.source_locator.bounding_boxes or not node.line

    @property
    def provisions(self):
        return {n.identifier.address: n.content.text for n in self.nodes if n.is_provision}

    @property
    def findings(self):
        return [(one.code, one.locator.address) for one in self.extraction.ast.findings]

    def of_type(self, node_type):
        return [node for node in self.nodes if node.node_type == node_type]

    def texts(self, node_type):
        return [node.content.text for node in self.of_type(node_type)]

    def marks(self, kind):
        """The text of each mark of that kind, between the words on either side of it."""
        return [
            (
                text[: mark.start].rstrip().rpartition(" ")[2],
                mark.text or text[mark.start : mark.end],
                text[mark.end :].lstrip().partition(" ")[0],
            )
            for node in self.nodes
            for text in [node.content.text]
            for mark in node.content.marks
            if mark.kind == kind
        ]

    def parent(self, node):
        return self.by_id[node.parent_id]

    def children(self, parent):
        return [node for node in self.nodes if node.parent_id == parent.node_id]
