import { useMemo } from "react";
import { useCase } from "../../case/context";
import { useFocus } from "../../case/focus";
import { useFollowed } from "../following";
import { indexAt, loadedNode, type Node, type Outline } from "../reads";
import { Rows } from "../Rows";
import { Block, isShown, ReaderContext, type Reader } from "./Block";

const LINE = 22;
const CHARACTERS_A_LINE = 66;

interface Props {
  outline: Outline;
  onLeave: (from: Node) => void;
}

export function Document({ outline, onLeave }: Props) {
  const { ast_version: version, blocks, characters, total } = outline;
  const { case_id } = useCase().case;
  const [, setFocus] = useFocus();
  const { focus, first, last, marked } = useFollowed();
  const reader = useMemo<Reader>(
    () => ({
      version,
      edited: new Set(outline.edited),
      followed: marked ? [first ?? 0, last ?? 0] : undefined,
      choose: (node) =>
        setFocus({ origin: "representation", nodeId: node.node_id, position: node.position }),
      follow: (from, address) => {
        onLeave(from);
        setFocus({ origin: "representation", address });
        document.activeElement?.closest<HTMLElement>("[data-entry]")?.focus();
      },
    }),
    [version, outline.edited, marked, first, last, setFocus, onLeave],
  );
  const index = useMemo(() => first !== undefined && indexAt(blocks, first), [blocks, first]);
  const lastOf = (block: number) => (blocks[block + 1] ?? total) - 1;

  function step(by: 1 | -1) {
    const from = marked ? ((by > 0 ? last : first) ?? 0) + by : (first ?? 0);
    for (let position = from; position >= 0 && position < total; position += by) {
      const node = loadedNode(case_id, version, position);
      if (!node) return setFocus({ origin: "representation", position });
      if (isShown(node)) return reader.choose(node);
    }
  }

  function estimate(block: number) {
    const lines = Math.ceil((characters[block] ?? 0) / CHARACTERS_A_LINE);
    return lines * LINE + 8 * (lastOf(block) - (blocks[block] ?? 0) + 1);
  }

  return (
    <ReaderContext value={reader}>
      <Rows
        label="Document"
        count={blocks.length}
        estimate={estimate}
        reveal={index === false ? undefined : { index, cause: focus }}
        onStep={step}
      >
        {(block, height) => (
          <Block first={blocks[block] ?? 0} last={lastOf(block)} height={height} />
        )}
      </Rows>
    </ReaderContext>
  );
}
