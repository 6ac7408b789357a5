import { Image, Pencil, Sigma, Table } from "lucide-react";
import { createContext, memo, use } from "react";
import { words } from "../../ui/words";
import { lineOf, useNodes, type Node } from "../reads";
import { Unloaded } from "../Rows";
import styles from "./document.module.css";
import { MarkedText } from "./MarkedText";

export interface Reader {
  version: number;
  edited: ReadonlySet<number>;
  /** The first and the last position in focus. */
  followed?: readonly [number, number];
  choose: (node: Node) => void;
  follow: (from: Node, address: string) => void;
}
export const ReaderContext = createContext<Reader>(null as never);

const ICONS = { figure: Image, image: Image, formula: Sigma, table: Table };
const HEADINGS = ["heading", "appendix", "article"];
const DEEPEST = 5;
const [WIDE_FROM, COLUMN] = [9, 140];

/** Whether a node has anything to show, and so can be chosen. */
export const isShown = (node: Node): boolean =>
  Boolean(lineOf(node)) || node.node_type in ICONS || node.node_type === "table_cell";

/** One node, or some rows of a table. */
export const Block = memo(function Block(props: { first: number; last: number; height: number }) {
  const { nodes, failed } = useNodes(use(ReaderContext).version, props.first, props.last);
  const node = nodes?.[0];
  if (!nodes || !node) return <Unloaded height={props.height} read={failed} />;
  if (node.node_type === "table_row") return <Grid nodes={nodes} />;
  if (node.node_type !== "page_break") return <Line node={node} />;
  const page = node.source_locator.pdf_page;
  return <div className={styles.pageBreak}>{page ? `Page ${page}` : "Page break"}</div>;
});

function choosable(node: Node, { followed, choose }: Reader) {
  const isFollowed = followed && followed[0] <= node.position && node.position <= followed[1];
  return {
    "aria-current": isFollowed || undefined,
    onClick: (event: React.MouseEvent) => {
      event.stopPropagation();
      choose(node);
    },
  };
}

function Words({ node }: { node: Node }) {
  const { followed, edited, follow } = use(ReaderContext);
  return (
    <>
      <MarkedText
        content={node.content}
        chosen={followed?.[0] === node.position}
        onFollow={(address) => follow(node, address)}
      />
      {edited.has(node.position) && (
        <Pencil className={styles.edited} role="img" aria-label="Edited" aria-hidden={false} />
      )}
    </>
  );
}

function Line({ node, inCell }: { node: Node; inCell?: boolean }) {
  const reader = use(ReaderContext);
  if (!isShown(node)) return null;
  const { node_type: type, depth, structure, identifier } = node;
  const over = structure.heading_path?.length ?? 0;
  const isHeading = HEADINGS.includes(type);
  const indent = inCell || isHeading ? 0 : Math.min(Math.max(depth - over - 1, 0), DEEPEST);
  const Icon = ICONS[type as keyof typeof ICONS];
  return (
    <div
      className={styles.node}
      data-type={type}
      data-level={isHeading ? Math.min(structure.heading_level ?? over + 1, 3) : undefined}
      data-aside={node.semantic_role === "non_content" || undefined}
      style={{ paddingInlineStart: 8 + indent * 22 }}
      {...choosable(node, reader)}
    >
      {Icon && <Icon className={styles.icon} />}
      {identifier.source_label && <span className={styles.label}>{identifier.source_label} </span>}
      <span className={styles.words} dir="auto">
        {!lineOf(node) && <span className={styles.kind}>{words(type)}</span>}
        <Words node={node} />
      </span>
    </div>
  );
}

/** Each of the shallowest nodes, with all that is under it. */
function families(nodes: Node[]): [Node, Node[]][] {
  const found: [Node, Node[]][] = [];
  for (const node of nodes) {
    const last = found.at(-1);
    if (last && node.depth > last[0].depth) last[1].push(node);
    else found.push([node, []]);
  }
  return found;
}

/** The pieces of a wide table are drawn apart, and scroll sideways as one. */
const fellows = (piece: HTMLElement) =>
  [...document.querySelectorAll(`[data-wide="${piece.dataset.wide}"]`)].filter(
    (other) => other !== piece,
  );
const together = {
  ref(piece: HTMLElement | null) {
    if (piece) piece.scrollLeft = fellows(piece)[0]?.scrollLeft ?? 0;
  },
  onScroll({ currentTarget: piece }: React.UIEvent<HTMLElement>) {
    for (const other of fellows(piece)) other.scrollLeft = piece.scrollLeft;
  },
};

function Grid({ nodes }: { nodes: Node[] }) {
  const reader = use(ReaderContext);
  const rows = families(nodes).map(([row, under]) => ({ row, parts: families(under) }));
  const isCell = ([node]: [Node, Node[]]) => node.node_type === "table_cell";
  // For each column, the first row that no cell from above reaches into.
  const freeFrom: number[] = [];
  let next = 0;
  const cell = ([node, under]: [Node, Node[]], row: number) => {
    const { column = next, column_span = 1, row_span = 1, header } = node.structure.cell ?? {};
    const gaps = [];
    for (; next < column; next++) if ((freeFrom[next] ?? 0) <= row) gaps.push(<td key={next} />);
    for (; next < column + column_span; next++) freeFrom[next] = row + row_span;
    const Cell = header ? "th" : "td";
    return [
      ...gaps,
      <Cell
        key={node.node_id}
        colSpan={column_span}
        rowSpan={row_span}
        data-long={(node.content.text?.length ?? 0) > 60 || under.length > 0 || undefined}
        dir="auto"
        {...choosable(node, reader)}
      >
        {node.identifier.source_label && <b>{node.identifier.source_label} </b>}
        <Words node={node} />
        {under.map((one) => (
          <Line key={one.node_id} node={one} inCell />
        ))}
      </Cell>,
    ];
  };
  const beside = rows.flatMap(({ row, parts }) => [
    row,
    ...parts.filter((part) => !isCell(part)).flat(2),
  ]);
  const columns = nodes.reduce(
    (most, { structure: { cell } }) =>
      Math.max(most, (cell?.column ?? 0) + (cell?.column_span ?? 1)),
    0,
  );
  const wide = columns >= WIDE_FROM && { "data-wide": columns, ...together };
  return (
    <>
      <div className={styles.grid} role="group" aria-label="Table" tabIndex={0} {...wide}>
        <table style={wide ? { minWidth: columns * COLUMN } : undefined}>
          {wide && <colgroup span={columns} />}
          <tbody>
            {rows.map(({ row, parts }, index) => {
              next = 0;
              return (
                <tr key={row.node_id}>{parts.filter(isCell).flatMap((one) => cell(one, index))}</tr>
              );
            })}
          </tbody>
        </table>
      </div>
      {beside.map((one) => (
        <Line key={one.node_id} node={one} />
      ))}
    </>
  );
}
