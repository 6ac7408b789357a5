import { useEffect, useEffectEvent, useMemo, useState } from "react";
import type { Source } from "../queries";
import { openFile } from "./files";
import { withOcr } from "./ocr";
import type { Paged } from "./paged";

/** Keeps the source's file open for as long as the component is shown. */
export function usePaged(source: Source) {
  const { case_id, ocr_pages } = source;
  const [state, setState] = useState<{ file?: Paged; error?: Error }>({});
  const [attempt, setAttempt] = useState(0);
  const open = useEffectEvent(() => openFile(source));
  useEffect(() => {
    const { opened, failed, close } = open();
    let isOpen = true;
    opened.then(
      (file) => isOpen && setState({ file }),
      () => undefined,
    );
    void failed.then((error) => isOpen && setState({ error }));
    return () => {
      isOpen = false;
      close();
      setState({});
    };
  }, [case_id, attempt]);
  const { file, error } = state;
  const paged = useMemo(
    () => file && withOcr(file, case_id, ocr_pages),
    [file, case_id, ocr_pages],
  );
  return { paged, error, retry: () => setAttempt(attempt + 1) };
}
