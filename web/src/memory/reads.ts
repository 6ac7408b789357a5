import { keepPreviousData, useInfiniteQuery, useMutation, useQuery } from "@tanstack/react-query";
import type { UseMutationOptions } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { api, reply } from "../api/client";
import { PAGED, queries } from "../api/queries";

type Call<Body> = Promise<{ data?: Body }>;
interface Paged<Item> {
  items: Item[];
  next_cursor?: string | null;
}

// No stream announces a memory's changes, and nothing private outlives the page that showed it.
const FRESH = { staleTime: 0, gcTime: 0 };
const [BUSY_MS, IDLE_MS] = [1500, 6000];

export const refreshMemory = () => queries.invalidateQueries({ queryKey: ["memory"] });

/** When the key changes, what was read stays until the next has come. */
export function useRecall<Body>(key: unknown[], call: (signal: AbortSignal) => Call<Body>) {
  return useQuery<Body>({
    ...FRESH,
    queryKey: ["memory", ...key],
    queryFn: ({ signal }) => reply(call(signal)),
    placeholderData: keepPreviousData,
  });
}

export function useList<Item>(key: unknown[], call: (cursor?: string) => Call<Paged<Item>>) {
  const list = useInfiniteQuery({
    ...FRESH,
    ...PAGED,
    queryKey: ["memory", ...key],
    queryFn: ({ pageParam }) => reply(call(pageParam)),
    placeholderData: keepPreviousData,
  });
  return { list, items: list.data?.pages.flatMap((page) => page.items) ?? [] };
}

/** A write that stays pending until the page shows its effect. */
export function useKeep<Input = void, Body = unknown>(
  write: (input: Input) => Call<Body>,
  options: UseMutationOptions<Body, Error, Input> = {},
) {
  return useMutation({
    ...options,
    mutationFn: (input) => reply(write(input)).finally(refreshMemory),
  });
}

export const useHealth = (actingAs: string | null) =>
  useRecall(["health", actingAs], () => api.GET("/pp/gator/health"));

/** Asks how the modelling goes, and reads everything again when that has moved. */
export function useProgress() {
  const { data } = useQuery({
    ...FRESH,
    queryKey: ["memory", "progress"],
    queryFn: () => reply(api.GET("/pp/gator/progress")),
    refetchInterval: ({ state }) => (state.data?.working ? BUSY_MS : IDLE_MS),
  });
  const before = useRef(data);
  useEffect(() => {
    if (before.current && before.current !== data)
      void queries.invalidateQueries({ queryKey: ["memory"] }, { cancelRefetch: false });
    before.current = data;
  }, [data]);
  return data;
}
