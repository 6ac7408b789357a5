import { queries } from "../api/queries";
import { credentials } from "../session/credentials";
import { loadViewer, openEarly } from "../source/pages/files";
import { benchQuery } from "./context";

const linkedCase = () => /^\/cases\/([\w-]+)$/.exec(location.pathname)?.[1];

/** Starts on the case in the address before anything is drawn. Its page reports whatever fails. */
export async function loadLinkedCase(signingIn: Promise<void>): Promise<void> {
  if (linkedCase()) loadViewer().catch(() => undefined);
  await signingIn;
  const caseId = linkedCase();
  if (!caseId || !credentials.getState().token) return;
  openEarly(caseId).catch(() => undefined);
  void queries.prefetchQuery(benchQuery(caseId));
}
