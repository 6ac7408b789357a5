import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api, reply, type Schema } from "../api/client";
import { isStale } from "../api/refusal";
import type { paths } from "../api/schema";
import { useSession } from "../session/session";
import { words } from "../ui/words";

export type Card = Schema<"Card">;
export type Column = Schema<"Column">;
export type BoardQuery = NonNullable<paths["/pp/board"]["get"]["parameters"]["query"]>;

export function useBoard(query: BoardQuery) {
  return useQuery({
    queryKey: ["board", query],
    queryFn: () => reply(api.GET("/pp/board", { params: { query } })),
    placeholderData: keepPreviousData,
  });
}

/** The `params` of a call about one case. */
export const about = (caseId: string) => ({ path: { case_id: caseId } });

const readCard = (caseId: string) =>
  reply(
    api.GET("/pp/ingest-cases/{case_id}/card", {
      params: { ...about(caseId), query: { troubles: false } },
    }),
  );

export function useCard(caseId: string) {
  return useQuery({ queryKey: ["case", caseId, "card"], queryFn: () => readCard(caseId) });
}

/** Whether the signed-in actor has a Role in this case: their own, or the task's as a delegate. */
export function useHolds(card: Card) {
  const { me, holds } = useSession();
  return (role: Schema<"Role">) =>
    holds(role) || (role === card.role && card.delegates.includes(me.name));
}

export const isOpen = (card: Card): boolean => !["completed", "quarantined"].includes(card.column);

export const nameOf = (card: Card): string =>
  card.title?.value ?? card.filename ?? card.source_url ?? "No source yet";

interface Place {
  proposal?: string | null;
  finding?: string;
  address?: string | null;
  page?: number | null;
}

export function linkTo(caseId: string, place: Place = {}): string {
  const named = Object.entries(place).filter(([, value]) => value);
  const query = new URLSearchParams(named.map(([name, value]) => [name, String(value)]));
  return `/cases/${caseId}${query.size ? `?${query}` : ""}`;
}

/** For a write that rests only on where the case stands: other changes to it do not matter. */
export async function whereItStands<Reply>(seen: Card, write: (version: number) => Promise<Reply>) {
  try {
    return await write(seen.version);
  } catch (error) {
    if (!isStale(error)) throw error;
    const now = await readCard(seen.case_id);
    if (now.current_stage !== seen.current_stage || now.column !== seen.column) {
      const place = words(isOpen(now) ? now.current_stage : now.case_status).toLowerCase();
      const moved = isOpen(now) ? `moved it to ${place}` : `closed it as ${place}`;
      throw new Error(`Someone has ${moved} meanwhile. Look at it again first.`, { cause: error });
    }
    return write(now.version);
  }
}
