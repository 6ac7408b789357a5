import { useImperativeHandle, useLayoutEffect, useMemo, useRef, useState, type Ref } from "react";
import type { Paged, Size, Spot } from "./paged";

export const GAP = 12;
/** 1 is the printed size. */
export type Zoom = number | "fit";
export const PIXELS_TO_A_POINT = 96 / 72;

export interface Scroller {
  /** With `always`, also if it is in view already. */
  reveal(spot: Spot, always?: boolean): void;
  /** The zoom at which the page in view is shown. */
  zoom(): number;
}

/** The point `y` of `page` is held `below` pixels under the top edge, whatever changes around it. */
interface Anchor {
  page: number;
  y: number;
  below: number;
  left?: number;
}

/**
 * Lays out pages whose sizes are learnt as they come into view. A general virtual list keeps a
 * pixel offset, and would lose the reader's place at each zoom or resize.
 */
export function useScroll(
  paged: Paged,
  zoom: Zoom,
  handle: Ref<Scroller>,
  onPage?: (page: number) => void,
) {
  const element = useRef<HTMLDivElement>(null);
  const anchor = useRef<Anchor>({ page: 1, y: 0, below: GAP });
  const placedAt = useRef(0);
  const [room, setRoom] = useState<Size>({ width: 0, height: 0 });
  const [sizes, setSizes] = useState<ReadonlyMap<number, Size>>(new Map());
  const [[first, last], setInView] = useState([1, 1]);
  const { count, usual } = paged;

  const layout = useMemo(() => {
    let top = GAP;
    return Array.from({ length: count }, (_, index) => {
      const size = sizes.get(index + 1) ?? usual;
      const scale =
        zoom === "fit" ? Math.max(room.width - 2 * GAP, 1) / size.width : zoom * PIXELS_TO_A_POINT;
      const slot = {
        page: index + 1,
        size,
        scale,
        top,
        bottom: top + Math.round(size.height * scale),
      };
      top = slot.bottom + GAP;
      return slot;
    });
  }, [count, usual, sizes, zoom, room.width]);
  const slotAt = (offset: number) =>
    layout.find((slot) => slot.bottom + GAP > offset) ?? layout.at(-1);

  function look({ scrollTop, clientHeight }: HTMLElement) {
    const [from = 1, to = 1] = [scrollTop, scrollTop + clientHeight].map((at) => slotAt(at)?.page);
    if (from !== first || to !== last) setInView([from, to]);
  }

  function place() {
    const [view, { page, y, below, left }] = [element.current, anchor.current];
    const slot = layout[page - 1];
    if (!view || !slot) return;
    view.scrollTop = slot.top + y * slot.scale - below;
    placedAt.current = view.scrollTop;
    const margin = (view.scrollWidth - slot.size.width * slot.scale) / 2;
    const x = left === undefined ? view.scrollLeft : margin + left * slot.scale;
    if (x < view.scrollLeft || x > view.scrollLeft + view.clientWidth - 80)
      view.scrollLeft = x - 40;
    look(view);
  }

  function onScroll() {
    const view = element.current;
    const slot = view && slotAt(view.scrollTop);
    if (!view || !slot || view.scrollTop === placedAt.current) return;
    placedAt.current = -1;
    anchor.current = { page: slot.page, y: (view.scrollTop - slot.top) / slot.scale, below: 0 };
    const atEnd = view.scrollTop + view.clientHeight >= view.scrollHeight - 1;
    const read = view.scrollTop && slotAt(view.scrollTop + view.clientHeight / 3)?.page;
    onPage?.(atEnd ? count : read || 1);
    look(view);
  }

  // eslint-disable-next-line react-hooks/exhaustive-deps -- only a new layout moves the anchor
  useLayoutEffect(place, [layout, room.height]);

  useLayoutEffect(() => {
    const view = element.current;
    if (!view) return;
    const measure = () => setRoom({ width: view.clientWidth, height: view.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(view);
    measure();
    return () => observer.disconnect();
  }, []);

  useImperativeHandle(handle, () => ({
    reveal({ page: wanted, top, bottom = top, left }, always) {
      const page = Math.min(Math.max(wanted, 1), count);
      const [view, slot] = [element.current, layout[page - 1]];
      if (!view || !slot) return;
      const shows = (y = NaN) => {
        const at = slot.top + y * slot.scale - view.scrollTop;
        return at >= 0 && at <= view.clientHeight;
      };
      onPage?.(page);
      if (!always && zoom === "fit" && shows(top) && shows(bottom)) return;
      anchor.current = {
        page,
        y: top ?? 0,
        below: top === undefined ? GAP : view.clientHeight / 4,
        left,
      };
      place();
    },
    zoom: () => (layout[anchor.current.page - 1]?.scale ?? 1) / PIXELS_TO_A_POINT,
  }));

  function learn(page: number, size: Size) {
    const known = sizes.get(page) ?? usual;
    if (Math.abs(known.width - size.width) + Math.abs(known.height - size.height) < 0.5) return;
    setSizes((earlier) => new Map(earlier).set(page, size));
  }

  const widest = Math.max(usual.width, ...[...sizes.values()].map((size) => size.width));
  return {
    element,
    onScroll,
    learn,
    isInView: (page: number) => first <= page && page <= last,
    slots: room.width ? layout.slice(Math.max(first - 2, 0), last + 1) : [],
    height: (layout.at(-1)?.bottom ?? 0) + GAP,
    width: zoom === "fit" ? undefined : widest * zoom * PIXELS_TO_A_POINT + 2 * GAP,
  };
}
