import type { InfiniteData, UseInfiniteQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Button } from "../ui/Button";
import { Empty, Failure, Loading } from "../ui/states";

interface Props<Item> {
  query: UseInfiniteQueryResult<InfiniteData<{ items: Item[] }>>;
  what: string;
  /** Why there may be none. */
  empty: string;
  className?: string;
  children: (item: Item) => ReactNode;
}

export function Listed<Item>({ query, what, empty, className, children }: Props<Item>) {
  if (query.error)
    return <Failure what={`the ${what}`} error={query.error} retry={() => void query.refetch()} />;
  if (!query.data) return <Loading what={`the ${what}`} />;
  const items = query.data.pages.flatMap((page) => page.items);
  if (!items.length) return <Empty title={`No ${what}`}>{empty}</Empty>;
  return (
    <div className="stack" aria-busy={query.isFetching}>
      <ol className={className ?? "stack"} aria-label={what}>
        {items.map((item, at) => (
          <li key={at}>{children(item)}</li>
        ))}
      </ol>
      {query.hasNextPage && (
        <Button busy={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
          Show more
        </Button>
      )}
    </div>
  );
}
