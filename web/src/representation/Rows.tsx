import { useVirtualizer } from "@tanstack/react-virtual";
import { useLayoutEffect, useRef, type ReactNode } from "react";
import { useShortcuts } from "../keys/shortcuts";
import { Button } from "../ui/Button";
import styles from "./Rows.module.css";

interface Props {
  label: string;
  count: number;
  estimate: (index: number) => number;
  /** The row to bring into view, anew for each `cause`. In it, `aria-current` marks the part. */
  reveal?: { index: number; cause: unknown };
  /** Chooses the next or the previous. */
  onStep?: (by: 1 | -1) => void;
  /** `height` is the room to hold while the row loads. */
  children: (index: number, height: number) => ReactNode;
}

const MARGIN = 24;

/** A list of any length, of which only what is in view is drawn. */
export function Rows({ label, count, estimate, reveal, onStep, children }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count,
    estimateSize: estimate,
    getScrollElement: () => scroller.current,
    overscan: 6,
    useFlushSync: false,
    paddingStart: 8,
    paddingEnd: 48,
  });
  const step = (keys: string, name: string, by: 1 | -1) => ({
    keys,
    label: name,
    run: () => {
      scroller.current?.focus();
      onStep?.(by);
    },
  });
  const [down, up] = ["ArrowDown", "ArrowUp"];
  const steps = [step(down, "Next", 1), step(up, "Previous", -1)];
  useShortcuts(
    label,
    onStep ? [...steps, step("j", "Next", 1), step("k", "Previous", -1)] : [],
    scroller,
  );

  // Rows take their true height as they load, so the target is held in view until all have.
  const pinned = useRef(false);
  const release = () => (pinned.current = false);
  useLayoutEffect(() => {
    pinned.current = true;
  }, [reveal?.index, reveal?.cause]);
  useLayoutEffect(() => {
    const view = scroller.current;
    if (!view || !reveal || !pinned.current) return;
    const row = view.querySelector(`[data-index="${reveal.index}"]`);
    if (!row) {
      view.scrollTop = rows.getOffsetForIndex(reveal.index, "center")?.[0] ?? 0;
      return;
    }
    const distance = distanceTo(row.querySelector("[aria-current=true]") ?? row, view);
    const before = view.scrollTop;
    view.scrollTop += distance;
    if (view.scrollTop === before && !view.querySelector("[data-loading]")) {
      row.querySelector("td[aria-current], th[aria-current]")?.scrollIntoView({ block: "nearest" });
      const settled = setTimeout(release, 300);
      return () => clearTimeout(settled);
    }
  });

  const items = rows.getVirtualItems();
  return (
    <div
      ref={scroller}
      className={styles.scroller}
      role="group"
      aria-label={label}
      tabIndex={0}
      data-entry
      onWheel={release}
      onPointerDown={release}
    >
      <div style={{ height: rows.getTotalSize() }}>
        <div style={{ transform: `translateY(${items[0]?.start ?? 0}px)` }}>
          {items.map(({ index, size }) => (
            <div key={index} ref={rows.measureElement} className={styles.row} data-index={index}>
              {children(index, size)}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}

/** How far to scroll: just enough for what is at an edge, and to the upper part from further. */
function distanceTo(target: Element, view: Element): number {
  const [inner, outer] = [target.getBoundingClientRect(), view.getBoundingClientRect()];
  const above = inner.top - outer.top - MARGIN;
  const below = Math.min(inner.bottom - outer.bottom + MARGIN, above);
  const least = above < 0 ? above : Math.max(below, 0);
  const room = Math.max(outer.height - inner.height - 2 * MARGIN, 0);
  return Math.round(Math.abs(least) > inner.height + 2 * MARGIN ? above - room / 3 : least);
}

interface UnloadedProps {
  height: number;
  read?: { error: Error | null; refetch: () => unknown };
}

export function Unloaded({ height, read }: UnloadedProps) {
  if (!read?.error) return <div className={styles.unloaded} style={{ height }} data-loading />;
  return (
    <div className={styles.failed}>
      <span className="grow muted small clipped">{read.error.message}</span>
      <Button small onClick={() => void read.refetch()}>
        Try again
      </Button>
    </div>
  );
}

interface ItemProps {
  current: boolean;
  onChoose: () => void;
  /** Only proposed, and so drawn with a dashed edge. */
  proposed?: boolean;
  children: ReactNode;
}

export function Item({ current, onChoose, proposed, children }: ItemProps) {
  return (
    <div
      className={styles.item}
      aria-current={current || undefined}
      data-proposed={proposed || undefined}
      onClick={onChoose}
    >
      {children}
    </div>
  );
}

/** The index after a step from `index`, or the first if nothing is chosen. */
export const stepped = (index: number | undefined, by: number, count: number): number =>
  index === undefined ? 0 : Math.min(Math.max(index + by, 0), count - 1);
