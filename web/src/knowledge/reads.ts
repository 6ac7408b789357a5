import { keepPreviousData, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { useSearchParams } from "wouter";
import { api, reply, type Schema } from "../api/client";
import { PAGED } from "../api/queries";

export const PAGE = 50;
export type Asked = Partial<Record<string, string>>;

/** What is shown lives in the address, so that it can be shared and Back retraces a walk. */
export function useAsked(): [Asked, (change: Asked) => void] {
  const [params, setParams] = useSearchParams();
  const asked: Asked = Object.fromEntries(params);
  const ask = (change: Asked) => {
    const given = Object.entries({ ...asked, ...change }).filter(([, value]) => value);
    setParams(new URLSearchParams(given as string[][]), { replace: true });
  };
  return [asked, ask];
}

export const nodeLink = (node: string) =>
  `/knowledge?${new URLSearchParams({ view: "graph", node })}`;

// The keys are under "board", so that knowledge goes as soon as its rights do.
export const useSummary = () =>
  useQuery({ queryKey: ["board", "graph"], queryFn: () => reply(api.GET("/pp/graph")) });

export function useWalk(start: string, fan: number, edge: Schema<"EdgeKind">[] = []) {
  const query = { start, fan, edge };
  return useQuery<Schema<"Walk">>({
    queryKey: ["board", "walk", query],
    gcTime: 0,
    placeholderData: (last) => (last?.start === start ? last : undefined),
    queryFn: ({ signal }) => reply(api.GET("/pp/graph/walk", { params: { query }, signal })),
  });
}

interface Page<Item> {
  items: Item[];
  next_cursor?: string | null;
}

export function usePages<Item>(
  key: unknown[],
  read: (window: { cursor?: string; limit: number }) => Promise<{ data?: Page<Item> }>,
) {
  return useInfiniteQuery({
    queryKey: ["board", "knowledge", ...key],
    queryFn: ({ pageParam: cursor }) => reply(read({ cursor, limit: PAGE })),
    ...PAGED,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}
