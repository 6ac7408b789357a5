import { useEffect, useEffectEvent, useRef } from "react";
import type { Schema } from "../../api/client";
import { useNodesOn, type Source } from "../queries";
import styles from "./pages.module.css";

export type BoxKind = "text" | "table" | "image";
type Box = Schema<"Box">;
type Node = Schema<"NodeWindow">["nodes"][number];

const KINDS: Partial<Record<Node["node_type"], BoxKind>> = {
  table: "table",
  table_row: "table",
  table_cell: "table",
  figure: "image",
  image: "image",
};
// A click between two lines of a paragraph is a click on it.
const REACH = 3;

const area = (box: Box) => (box.right - box.left) * (box.bottom - box.top);
const frame = ({ left, top, right, bottom }: Box) => ({
  left,
  top,
  width: right - left,
  height: bottom - top,
});
const holds = (box: Box, x: number, y: number) =>
  box.left - REACH <= x &&
  x <= box.right + REACH &&
  box.top - REACH <= y &&
  y <= box.bottom + REACH;

interface Props {
  source: Source;
  page: number;
  /** The kinds to outline. */
  outlined?: BoxKind[];
  /** How to tint the node at a position, if at all. */
  tint?: (position: number) => string | undefined;
  /** Those of what the panes are following, on any page. */
  followed?: Box[];
  onPick?: (node: Node) => void;
}

/** The boxes of a page's nodes. They lie under its text, so clicks are heard on the whole layer. */
export function Boxes({ source, page, outlined = [], tint, followed = [], onPick }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const placed = (useNodesOn(source, page) ?? []).flatMap((node) =>
    (node.source_locator.bounding_boxes ?? [])
      .filter((box) => box.pdf_page === page)
      .map((box) => ({ node, box })),
  );
  const pick = useEffectEvent((event: MouseEvent) => {
    const view = element.current;
    if (!view || getSelection()?.isCollapsed === false) return;
    const { left, top, width } = view.getBoundingClientRect();
    const scale = width / view.offsetWidth;
    const [x, y] = [(event.clientX - left) / scale, (event.clientY - top) / scale];
    const [smallest] = placed
      .filter(({ box }) => holds(box, x, y))
      .sort((one, other) => area(one.box) - area(other.box));
    if (smallest) onPick?.(smallest.node);
  });
  useEffect(() => {
    const layer = element.current?.parentElement;
    const listener = (event: MouseEvent) => pick(event);
    layer?.addEventListener("click", listener);
    return () => layer?.removeEventListener("click", listener);
  }, []);
  return (
    <div ref={element} className={styles.boxes}>
      {placed.map(({ node, box }, index) => {
        const kind = KINDS[node.node_type] ?? "text";
        const [tinted, isOutlined] = [tint?.(node.position), outlined.includes(kind)];
        return (
          (tinted || isOutlined) && (
            <i
              key={index}
              style={frame(box)}
              data-box={isOutlined ? kind : undefined}
              data-tint={tinted}
            />
          )
        );
      })}
      {followed.map(
        (box, index) =>
          box.pdf_page === page && <i key={index} style={frame(box)} data-tint="followed" />,
      )}
    </div>
  );
}
