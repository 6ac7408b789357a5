import { useEffect, useMemo, useState } from "react";
import { isPdf, sourceUrl, type Source } from "../queries";
import { openImages } from "./images";
import { withOcr } from "./ocr";
import type { Opening, Paged } from "./paged";

export const loadPdfViewer = () => import("../pdf/open");

/** Keeps the source's file open for as long as the component is shown. */
export function usePaged({ case_id, capture, page_count, ocr_pages }: Source) {
  const [state, setState] = useState<{ file?: Paged; error?: Error }>({});
  const [attempt, setAttempt] = useState(0);
  const bytes = capture.byte_size;
  const frames = isPdf(capture) ? null : (page_count ?? 1);
  useEffect(() => {
    const closing = new AbortController();
    const { signal } = closing;
    const fail = (error: Error) => signal.aborted || setState({ error });
    const opening: Opening = { url: sourceUrl(case_id), bytes, signal, fail };
    const opened = frames
      ? openImages(opening, frames)
      : loadPdfViewer().then(({ openPdf }) => openPdf(opening));
    opened.then((file) => signal.aborted || setState({ file }), fail);
    return () => {
      closing.abort();
      setState({});
    };
  }, [case_id, bytes, frames, attempt]);
  const { file, error } = state;
  const paged = useMemo(
    () => file && withOcr(file, case_id, ocr_pages),
    [file, case_id, ocr_pages],
  );
  return { paged, error, retry: () => setAttempt(attempt + 1) };
}
