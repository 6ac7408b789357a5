import { useQuery, type QueryKey } from "@tanstack/react-query";
import { queries } from "../api/queries";
import { unlessPassing } from "./reads";

export const WINDOW = 100;

export interface Windowed<Reply> {
  key: QueryKey;
  size?: number;
  read: (query: { start: number; count: number }, signal: AbortSignal) => Promise<Reply>;
}

/** The window of a long list that holds `index`. Rows of one window share one read. */
export function windowAt<Reply>({ key, read, size = WINDOW }: Windowed<Reply>, index: number) {
  const page = Math.floor(index / size);
  return {
    queryKey: [...key, page],
    queryFn: async ({ signal }: { signal: AbortSignal }) => {
      await unlessPassing(signal, page);
      return read({ start: page * size, count: size }, signal);
    },
  };
}

export const useWindow = <Reply>(list: Windowed<Reply>, index: number) =>
  useQuery(windowAt(list, index));

export const loadWindow = <Reply>(list: Windowed<Reply>, index: number): Promise<Reply> =>
  queries.fetchQuery(windowAt(list, index));
