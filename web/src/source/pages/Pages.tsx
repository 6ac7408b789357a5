import { useEffect, useEffectEvent, type ReactNode, type Ref } from "react";
import type { Sought } from "../find/marks";
import type { Paged, Size } from "./paged";
import styles from "./pages.module.css";
import { Picture } from "./Picture";
import { TextLayer } from "./TextLayer";
import { useLingering } from "./useLingering";
import { useScroll, type Scroller, type Zoom } from "./useScroll";

interface Props {
  ref: Ref<Scroller>;
  label: string;
  paged: Paged;
  zoom: Zoom;
  /** What lies over a page, measured in points. */
  overlay: (page: number) => ReactNode;
  sought?: (page: number) => Sought;
  onPage?: (page: number) => void;
}

/** The pages in view and their neighbours. */
export function Pages({ ref, label, paged, zoom, overlay, sought, onPage }: Props) {
  const { element, onScroll, learn, isInView, slots, width, height } = useScroll(
    paged,
    zoom,
    ref,
    onPage,
  );
  return (
    <div
      ref={element}
      className={styles.scroller}
      role="region"
      aria-label={label}
      tabIndex={0}
      data-entry
      onScroll={onScroll}
    >
      <div className={styles.sheets} style={{ width, height }}>
        {slots.map(({ page, size, scale, top, bottom }) => (
          <div
            key={page}
            className={styles.sheet}
            role="group"
            aria-label={`Page ${page}`}
            style={{ top, width: size.width * scale, height: bottom - top }}
          >
            <Sheet
              {...{ paged, page, size, scale, learn }}
              {...sought?.(page)}
              inView={isInView(page)}
            >
              {overlay(page)}
            </Sheet>
          </div>
        ))}
      </div>
    </div>
  );
}

interface SheetProps extends Sought {
  paged: Paged;
  page: number;
  size: Size;
  scale: number;
  inView: boolean;
  learn: (page: number, size: Size) => void;
  children: ReactNode;
}

function Sheet({ paged, page, size, scale, inView, learn, children, ...sought }: SheetProps) {
  const lingers = useLingering(inView ? 50 : 150) || page === 1;
  const learnt = useEffectEvent(learn);
  useEffect(() => {
    // A page that cannot be loaded says so in its Picture.
    if (lingers)
      paged.size(page).then(
        (found) => learnt(page, found),
        () => undefined,
      );
  }, [paged, page, lingers]);
  if (!lingers) return null;
  const inPoints = { ...size, scale, "--pixel": `${1 / scale}px` };
  return (
    <Picture
      paged={paged}
      page={page}
      width={Math.round(size.width * scale)}
      label={`Picture of page ${page}`}
    >
      <div className={styles.layer} style={inPoints}>
        {children}
        <TextLayer paged={paged} page={page} {...sought} />
      </div>
    </Picture>
  );
}
