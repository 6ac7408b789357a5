import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import { Button } from "../ui/Button";
import styles from "./notifications.module.css";

/** The options of an infinite query over a list's cursor pages. */
export const PAGED = {
  initialPageParam: undefined as string | undefined,
  getNextPageParam: (page: { next_cursor?: string | null }) => page.next_cursor ?? undefined,
};

export function Older({ list }: { list: UseInfiniteQueryResult }) {
  if (!list.hasNextPage) return null;
  return (
    <div className={styles.older}>
      <Button small busy={list.isFetchingNextPage} onClick={() => void list.fetchNextPage()}>
        Show older
      </Button>
    </div>
  );
}
