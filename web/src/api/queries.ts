import { QueryClient, useMutation, type UseMutationOptions } from "@tanstack/react-query";
import { Refusal } from "./refusal";

const isPassing = (error: Error) => !(error instanceof Refusal && error.status < 500);

/**
 * A key's first part says when it is read again: `["case", id, …]` when that case changes,
 * `["board", …]` when any case does, and `["fixed", …]` never.
 */
export const queries = new QueryClient({
  defaultOptions: {
    // Changes arrive live, so nothing goes stale with age.
    queries: {
      staleTime: Infinity,
      networkMode: "always",
      retry: (failures, error) => failures < 2 && isPassing(error),
    },
    mutations: { networkMode: "always" },
  },
});

/** Reads again what depends on one case or, without an id, on any. */
export async function refresh(caseId?: string): Promise<void> {
  await Promise.all([
    queries.invalidateQueries({ queryKey: caseId ? ["case", caseId] : ["case"] }),
    queries.invalidateQueries({ queryKey: ["board"] }),
  ]);
}

/** A write that stays pending until the page shows its effect, or the rival's. */
export function useWrite<Input = void, Reply = unknown>(
  write: (input: Input) => Promise<Reply>,
  options: UseMutationOptions<Reply, Error, Input> = {},
) {
  return useMutation({ ...options, mutationFn: (input) => write(input).finally(() => refresh()) });
}

/** The options of an infinite query over a list's cursor pages. */
export const PAGED = {
  initialPageParam: undefined as string | undefined,
  getNextPageParam: (page: { next_cursor?: string | null }) => page.next_cursor ?? undefined,
};
