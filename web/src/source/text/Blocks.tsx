import { useVirtualizer } from "@tanstack/react-virtual";
import { Image } from "lucide-react";
import { useImperativeHandle, useMemo, useRef, type Ref } from "react";
import { Marked, marksIn, type Mark, type Sought } from "../find/marks";
import { columnWidths, textOf, wordsOf, type Block, type Passage } from "./blocks";
import styles from "./text.module.css";

const SETTLING_MS = 200;

export interface BlockList {
  /** With `always`, also if it is in view already. */
  reveal(index: number, always?: boolean): void;
  inView(): number;
}

interface Shared {
  tint: (passage: Passage, index: number) => string | undefined;
  onPick?: (passage: Passage) => void;
}

interface Props extends Shared {
  ref: Ref<BlockList>;
  label: string;
  blocks: Block[];
  sought?: (index: number) => Sought;
}

export function Blocks({ ref, label, blocks, sought, ...shared }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const widths = useMemo(() => columnWidths(blocks), [blocks]);
  const list = useVirtualizer({
    count: blocks.length,
    getScrollElement: () => element.current,
    estimateSize: () => 56,
    overscan: 8,
    paddingStart: 16,
    paddingEnd: 32,
    scrollPaddingStart: 96,
    useFlushSync: false,
  });
  useImperativeHandle(ref, () => ({
    reveal(index, always) {
      const { startIndex = 0, endIndex = 0 } = list.range ?? {};
      if (always || index <= startIndex || index >= endIndex)
        list.scrollToIndex(index, { align: "start" });
      // A block can be taller or wider than the pane.
      setTimeout(() => {
        const block = element.current?.querySelector(`[data-index="${index}"]`);
        const part =
          block?.querySelector("mark:not([data-kind=match])") ??
          block?.querySelector("[data-tint]");
        part?.scrollIntoView({ block: "nearest", inline: "nearest" });
      }, SETTLING_MS);
    },
    inView: () => list.range?.startIndex ?? 0,
  }));
  return (
    <div
      ref={element}
      className={styles.scroller}
      role="region"
      aria-label={label}
      tabIndex={0}
      data-entry
    >
      <div style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => {
          const block = blocks[index];
          return (
            block && (
              <div key={index} ref={list.measureElement} data-index={index} style={{ top: start }}>
                <BlockView
                  {...{ block, index }}
                  widths={widths[index]}
                  marks={marksIn(textOf(block), sought?.(index) ?? {})}
                  {...shared}
                />
              </div>
            )
          );
        })}
      </div>
    </div>
  );
}

interface BlockProps extends Shared {
  block: Block;
  index: number;
  marks: Mark[];
  /** Only a row has them. */
  widths?: number[];
}

function BlockView({ block, index, marks, widths, tint, onPick }: BlockProps) {
  const { kind, passages, indent = 0 } = block;
  if (kind === "gap") return <p className={styles.gap}>The inspection resumes here</p>;
  const style = widths
    ? { gridTemplateColumns: widths.map((one) => `minmax(${one}px, ${one}fr)`).join(" ") }
    : { marginLeft: 16 * indent };
  let next = 0;
  return (
    <div className={styles.block} data-kind={kind} style={style}>
      {passages.map((passage, at) => {
        let end = next;
        next += wordsOf(passage).length + 1;
        return (
          <p
            key={at}
            dir="auto"
            data-tint={tint(passage, index)}
            style={
              widths
                ? { gridColumn: `${(passage.column ?? 0) + 1} / span ${passage.span ?? 1}` }
                : undefined
            }
            onClick={() => getSelection()?.isCollapsed !== false && onPick?.(passage)}
          >
            {kind === "figure" && <Image role="img" aria-label="A picture, not shown" />}
            {passage.runs.map(({ text, styles: looks }, run) => (
              <span
                key={run}
                data-looks={looks?.join(" ")}
                title={looks?.includes("hidden") ? "Hidden in the source" : undefined}
              >
                <Marked text={text} start={(end += text.length) - text.length} marks={marks} />
              </span>
            ))}
          </p>
        );
      })}
    </div>
  );
}
