import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, reply, type Schema } from "../api/client";
import { useFocus } from "../case/focus";
import { words } from "../ui/words";
import { useFollowed } from "./following";
import styles from "./pane.module.css";
import { indexAt, useAstKey, type Node } from "./reads";
import { Item, Rows, stepped, Unloaded } from "./Rows";
import { useWindow, WINDOW, type Windowed } from "./windows";

export function useClasses() {
  const { path, key } = useAstKey();
  return useQuery({
    queryKey: [...key, "classes"],
    queryFn: () => reply(api.GET("/pp/ingest-cases/{case_id}/classes", { params: { path } })),
    placeholderData: keepPreviousData,
  });
}

interface Props {
  label: string;
  /** Of the AST that the ascending `positions` are in. */
  version: number;
  positions: number[];
  /** What stands at the end of a node's first line. */
  aside: (node: Node, current: boolean) => ReactNode;
}

export function NodeList({ label, version, positions, aside }: Props) {
  const { path, key } = useAstKey();
  const [, setFocus] = useFocus();
  const { focus, first, holds } = useFollowed();
  const index = first === undefined ? undefined : indexAt(positions, first);
  const nodes: Windowed<Schema<"NodeWindow">> = {
    key: [...key, "listed", label, version],
    read: ({ start, count }, signal) => {
      const params = { path, query: { at: positions.slice(start, start + count) } };
      return reply(api.GET("/pp/ingest-cases/{case_id}/nodes", { params, signal }));
    },
  };
  const choose = (at: number) => setFocus({ origin: "representation", position: positions[at] });
  return (
    <Rows
      label={label}
      count={positions.length}
      estimate={() => 92}
      reveal={index === undefined ? undefined : { index, cause: focus }}
      onStep={(by) => choose(stepped(index, by, positions.length))}
    >
      {(at, height) => (
        <Listed
          {...{ nodes, at, height, aside }}
          current={holds(positions[at] ?? -1)}
          onChoose={() => choose(at)}
        />
      )}
    </Rows>
  );
}

interface ListedProps extends Pick<Props, "aside"> {
  nodes: Windowed<Schema<"NodeWindow">>;
  at: number;
  height: number;
  current: boolean;
  onChoose: () => void;
}

function Listed({ nodes, at, height, aside, current, onChoose }: ListedProps) {
  const read = useWindow(nodes, at);
  const node = read.data?.nodes[at % WINDOW];
  if (!node) return <Unloaded height={height} read={read} />;
  const page = node.source_locator.pdf_page;
  return (
    <Item current={current} onChoose={onChoose}>
      <div className="row small" style={{ minHeight: 24 }}>
        {node.identifier.source_label && (
          <strong className="clipped">{node.identifier.source_label}</strong>
        )}
        <span className="grow muted clipped">
          {words(node.node_type)}
          {page && ` · page ${page}`}
        </span>
        {aside(node, current)}
      </div>
      {node.content.text && (
        <p className={`source-text ${current ? "" : styles.clamped}`} dir="auto">
          {node.content.text}
        </p>
      )}
      {current && <p className="muted small">{node.structure.heading_path?.join(" › ")}</p>}
    </Item>
  );
}
