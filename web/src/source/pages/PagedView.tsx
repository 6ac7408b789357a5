import { PanelLeft } from "lucide-react";
import { useEffect, useMemo, useRef, useState, type RefObject } from "react";
import type { Schema } from "../../api/client";
import { useFocus, type Focus } from "../../case/focus";
import { useShortcuts } from "../../keys/shortcuts";
import { Button } from "../../ui/Button";
import { FindBar } from "../find/FindBar";
import { findQuote } from "../find/patterns";
import { useFind } from "../find/useFind";
import { useFollowed, type Followed } from "../followed";
import { usePreferences } from "../preferences";
import type { Source } from "../queries";
import { Boxes } from "./Boxes";
import { BOX_KINDS, BoxToggles, nextZoom, Pager, ZoomControl } from "./controls";
import { remembered, spotOf, textOf, type Paged, type Spot } from "./paged";
import { Pages } from "./Pages";
import styles from "./pages.module.css";
import { Thumbnails } from "./Thumbnails";
import type { Scroller, Zoom } from "./useScroll";

interface Props {
  source: Source;
  paged: Paged;
  scope: RefObject<HTMLElement | null>;
}

export function PagedView({ source, paged, scope }: Props) {
  const scroller = useRef<Scroller>(null);
  const [page, setPage] = useState(1);
  const [zoom, setZoom] = useState<Zoom>("fit");
  const { thumbnails, outlined } = usePreferences();
  const [, setFocus] = useFocus();
  const followed = useFollowed();
  const { focus, place } = followed;

  const pages = useMemo(() => {
    const text = remembered(paged.count, async (unit) => textOf(await paged.runs(unit + 1)));
    return { count: paged.count, text };
  }, [paged]);
  const find = useFind(
    pages,
    () => page - 1,
    async ({ unit, nth }, pattern) => {
      const runs = await paged.runs(unit + 1).catch(() => []);
      const offset = [...textOf(runs).matchAll(pattern)][nth]?.index ?? 0;
      scroller.current?.reveal(spotOf(unit + 1, runs, offset));
    },
  );

  useEffect(() => {
    let isLatest = true;
    void spotFor({ focus, place }, paged).then(
      (spot) => isLatest && spot && scroller.current?.reveal(spot),
    );
    return () => void (isLatest = false);
  }, [focus, place, paged]);

  const go = (to: number) => scroller.current?.reveal({ page: to });
  const step = (by: 1 | -1) =>
    setZoom(nextZoom(zoom === "fit" ? (scroller.current?.zoom() ?? 1) : zoom, by));
  const outline = (kinds: typeof outlined) => usePreferences.setState({ outlined: kinds });
  const toggleThumbnails = () => usePreferences.setState({ thumbnails: !thumbnails });
  useShortcuts(
    "Source",
    [
      { keys: "j", label: "Next page", run: () => go(page + 1) },
      { keys: "k", label: "Previous page", run: () => go(page - 1) },
      { keys: "=", label: "Zoom in", run: () => step(1) },
      { keys: "-", label: "Zoom out", run: () => step(-1) },
      { keys: "0", label: "Fit the width", run: () => setZoom("fit") },
      { keys: "t", label: "Show or hide thumbnails", run: toggleThumbnails },
      {
        keys: "o",
        label: "Show or hide all boxes",
        run: () => outline(outlined.length ? [] : BOX_KINDS),
      },
    ],
    scope,
  );

  return (
    <>
      <FindBar find={find} scope={scope}>
        <Button
          kind="quiet"
          icon={PanelLeft}
          label="Thumbnails"
          aria-pressed={thumbnails}
          onClick={toggleThumbnails}
        />
        <Pager page={page} count={paged.count} go={go} />
        <ZoomControl zoom={zoom} set={setZoom} step={step} />
        <BoxToggles outlined={outlined} set={outline} disabled={!source.has_ast} />
      </FindBar>
      <div className={styles.body}>
        {thumbnails && <Thumbnails paged={paged} current={page} go={go} />}
        <Pages
          ref={scroller}
          label="Pages"
          {...{ paged, zoom }}
          onPage={setPage}
          sought={(at) => ({
            pattern: find.pattern,
            nth: find.current?.unit === at - 1 ? find.current.nth : undefined,
            quote: at === quotedPage(focus, place) ? focus?.quote : undefined,
            words: isFollowed(at, followed) ? focus?.words : undefined,
          })}
          overlay={(at) => (
            <Boxes
              {...{ source, outlined }}
              page={at}
              followed={place?.boxes}
              onPick={(node) =>
                setFocus({ origin: "source", position: node.position, nodeId: node.node_id })
              }
            />
          )}
        />
      </div>
    </>
  );
}

/** A quote without a page is from the file's metadata, which a cover often repeats. */
const quotedPage = (focus: Focus | null, place?: Schema<"Place">) =>
  focus?.page ?? place?.pdf_page ?? 1;

const isFollowed = (page: number, { focus, place }: Followed) =>
  page === focus?.page || !!place?.boxes.some((box) => box.pdf_page === page);

async function spotFor({ focus, place }: Followed, paged: Paged): Promise<Spot | null> {
  if (!focus || focus.origin === "source") return null;
  const boxes = place?.boxes ?? [];
  const first = boxes.find((box) => box.pdf_page === focus.page) ?? boxes[0];
  if (first) {
    const own = boxes.filter((box) => box.pdf_page === first.pdf_page);
    const [top, bottom] = [
      Math.min(...own.map((box) => box.top)),
      Math.max(...own.map((box) => box.bottom)),
    ];
    return { page: first.pdf_page, top, bottom, left: first.left };
  }
  const page = quotedPage(focus, place);
  const runs = focus.quote ? await paged.runs(page).catch(() => []) : [];
  const found = findQuote(textOf(runs), focus.quote ?? "");
  if (found)
    return { ...spotOf(page, runs, found.start), bottom: spotOf(page, runs, found.end - 1).bottom };
  return (focus.page ?? place?.pdf_page) ? { page } : null;
}
