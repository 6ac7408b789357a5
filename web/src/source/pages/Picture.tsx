import { useEffect, useRef, useState, type ReactNode } from "react";
import type { Paged } from "./paged";
import styles from "./pages.module.css";

const MOST_PIXELS = 16_000_000;
const LONGEST_SIDE = 16_000;
const RESIZING_MS = 120;

interface Props {
  paged: Paged;
  page: number;
  /** In CSS pixels. */
  width: number;
  label?: string;
  /** What lies over the picture. It waits, so that the picture comes first. */
  children?: ReactNode;
}

/** A painted page. The last picture stays, stretched, until the next is ready. */
export function Picture({ paged: { draw, size }, page, width, label, children }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const [state, setState] = useState<"drawing" | "drawn" | "failed">("drawing");
  useEffect(() => {
    const stop = new AbortController();
    async function paint() {
      const shape = await size(page);
      const ratio = shape.height / shape.width;
      // Small print is unreadable at one pixel to a point, and fares better scaled down.
      const wanted = width * Math.max(devicePixelRatio, 1.5);
      const across = Math.min(
        wanted,
        Math.sqrt(MOST_PIXELS / ratio),
        LONGEST_SIDE / Math.max(ratio, 1),
      );
      const canvas = document.createElement("canvas");
      [canvas.width, canvas.height] = [Math.ceil(across), Math.ceil(across * ratio)];
      await draw(page, canvas, stop.signal);
      stop.signal.throwIfAborted();
      holder.current?.replaceChildren(canvas);
      setState("drawn");
    }
    const start = () => paint().catch(() => stop.signal.aborted || setState("failed"));
    const timer = setTimeout(start, holder.current?.firstChild ? RESIZING_MS : 0);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [draw, size, page, width]);
  const named = label && state === "drawn" ? { role: "img", "aria-label": label } : {};
  return (
    <>
      <div ref={holder} className={styles.picture} {...named} />
      {state === "drawn" && children}
      {label && state === "failed" && (
        <p className={styles.failed}>
          This page could not be drawn. Download the original to see it.
        </p>
      )}
    </>
  );
}
