import { queries } from "../api/queries";
import { credentials } from "../session/credentials";
import { openEarly } from "../source/pages/files";
import { benchQuery } from "./context";

/** Starts on the case in the address before anything is drawn. Its page reports whatever fails. */
export function loadLinkedCase(): void {
  const caseId = /^\/cases\/([\w-]+)$/.exec(location.pathname)?.[1];
  if (!caseId || !credentials.getState().token) return;
  openEarly(caseId).catch(() => undefined);
  void queries.prefetchQuery(benchQuery(caseId));
}
