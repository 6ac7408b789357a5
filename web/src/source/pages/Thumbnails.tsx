import { useVirtualizer } from "@tanstack/react-virtual";
import { useEffect, useRef } from "react";
import type { Paged } from "./paged";
import styles from "./pages.module.css";
import { Picture } from "./Picture";
import { useLingering } from "./useLingering";

const WIDTH = 56;
const ROW = 106;

interface Props {
  paged: Paged;
  current: number;
  go: (page: number) => void;
}

/** The keyboard turns pages by their own keys, so the strip is one stop for Tab. */
export function Thumbnails({ paged, current, go }: Props) {
  const strip = useRef<HTMLElement>(null);
  const list = useVirtualizer({
    count: paged.count,
    getScrollElement: () => strip.current,
    estimateSize: () => ROW,
    paddingStart: 6,
    scrollPaddingStart: ROW,
    scrollPaddingEnd: ROW,
  });
  useEffect(() => list.scrollToIndex(current - 1), [list, current]);
  const items = list.getVirtualItems();
  const stop = items.find(({ index }) => index + 1 === current) ?? items[0];
  return (
    <nav ref={strip} className={styles.strip} aria-label="Thumbnails">
      <div style={{ height: list.getTotalSize() }}>
        {items.map(({ index, start }) => (
          <button
            key={index}
            type="button"
            style={{ top: start, height: ROW }}
            aria-label={`Go to page ${index + 1}`}
            aria-current={index + 1 === current ? "page" : undefined}
            tabIndex={index === stop?.index ? 0 : -1}
            onClick={() => go(index + 1)}
          >
            <Thumbnail paged={paged} page={index + 1} />
            {index + 1}
          </button>
        ))}
      </div>
    </nav>
  );
}

function Thumbnail({ paged, page }: { paged: Paged; page: number }) {
  const lingers = useLingering(400);
  return (
    <div className={styles.thumbnail}>
      {lingers && <Picture paged={paged} page={page} width={WIDTH} />}
    </div>
  );
}
