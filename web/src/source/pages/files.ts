import { queries } from "../../api/queries";
import { isPdf, isShown, sourceQuery, sourceUrl, type Source } from "../queries";
import { openImages } from "./images";
import type { Opening, Paged } from "./paged";

const UNCLAIMED_MS = 60_000;

interface OpenFile {
  caseId: string;
  opened: Promise<Paged>;
  /** Settles if the file cannot be read any further. */
  failed: Promise<Error>;
  close: () => void;
}

export const loadViewer = () => import("../pdf/open");
let early: OpenFile | undefined;
let hasOpened = false;

export function openFile({ case_id, capture, page_count }: Source): OpenFile {
  const claimed = early?.caseId === case_id && early;
  if (claimed) {
    early = undefined;
    return claimed;
  }
  hasOpened = true;
  const closing = new AbortController();
  let fail: Opening["fail"] = () => undefined;
  const failed = new Promise<Error>((settle) => (fail = settle));
  const opening = {
    url: sourceUrl(case_id),
    bytes: capture.byte_size,
    signal: closing.signal,
    fail,
  };
  const opened = isPdf(capture)
    ? loadViewer().then(({ openPdf }) => openPdf(opening))
    : openImages(opening, page_count ?? 1);
  opened.catch(fail);
  return { caseId: case_id, opened, failed, close: () => closing.abort() };
}

/** A long PDF is the slowest thing on a case's page, so a link to a case opens it at once. */
export async function openEarly(caseId: string): Promise<void> {
  const [view] = await Promise.all([queries.fetchQuery(sourceQuery(caseId)), loadViewer()]);
  if (hasOpened || !isShown(view) || !isPdf(view.capture)) return;
  early = openFile(view);
  setTimeout(() => {
    early?.close();
    early = undefined;
  }, UNCLAIMED_MS);
}
