import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useSearchParams } from "wouter";
import { api, reply, type Schema } from "../api/client";

export const FILTERS = [
  "status",
  "publisher",
  "source_class",
  "content_class",
  "document_id",
  "as_of",
  "mode",
] as const;
export const [FIRST_HITS, MOST_HITS] = [20, 100];

export type Name = "q" | (typeof FILTERS)[number];
export type Asked = Partial<Record<Name, string>>;
export type Hit = Schema<"Hit">;

/** The query lives in the address, so that it can be shared and the Back button returns to it. */
export function useAsked(): [Asked, (change: Asked) => void] {
  const [params, setParams] = useSearchParams();
  const given = (all: Asked) => Object.entries(all).filter(([, value]) => value);
  const read = (["q", ...FILTERS] as const).map((name) => [name, params.get(name)]);
  const asked: Asked = Object.fromEntries(given(Object.fromEntries(read)));
  const ask = (change: Asked) =>
    setParams(new URLSearchParams(given({ ...asked, ...change })), { replace: !("q" in change) });
  return [asked, ask];
}

export function useHits(asked: Asked, limit: number) {
  return useQuery({
    // Under "board", so that a hit goes as soon as its rights do.
    queryKey: ["board", "search", asked, limit],
    enabled: Boolean(asked.q),
    placeholderData: keepPreviousData,
    gcTime: 0,
    queryFn: ({ signal }) => {
      // The server says what is wrong with a filter that was typed into the address.
      const query = { ...asked, limit } as { q: string };
      return reply(api.GET("/pp/search", { params: { query }, signal }));
    },
  });
}

export const useFacets = () =>
  useQuery({ queryKey: ["board", "facets"], queryFn: () => reply(api.GET("/pp/search/facets")) });
