import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { api, reply, type Schema } from "../api/client";
import { placeOf } from "../change/wording";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Empty, Failure, Loading } from "../ui/states";
import { count, words } from "../ui/words";
import styles from "./registries.module.css";

export function Entries({ name, version }: { name: string; version: number }) {
  const [typed, setTyped] = useState("");
  const [unresolved, setUnresolved] = useState(false);
  const q = typed.trim() || undefined;
  const found = useInfiniteQuery({
    queryKey: ["board", "registries", name, version, "entries", q, unresolved],
    queryFn: async ({ pageParam: cursor, signal }) => {
      // The next keystroke cancels it.
      if (q) await new Promise((resolve) => setTimeout(resolve, 200));
      const params = { path: { name }, query: { version, q, unresolved, cursor } };
      return reply(api.GET("/pp/registries/{name}/entries", { params, signal }));
    },
    initialPageParam: 0,
    getNextPageParam: ({ next_cursor: next }) => (next ? Number(next) : undefined),
    placeholderData: keepPreviousData,
  });
  const pages = found.data?.pages;
  const entries = pages?.flatMap((page) => page.items) ?? [];
  return (
    <>
      <div className={`toolbar ${styles.filters}`}>
        <input
          type="search"
          aria-label="Filter the entries"
          placeholder="Id, name, Module or citation"
          maxLength={500}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <label className="row grow">
          <input
            type="checkbox"
            checked={unresolved}
            onChange={({ target }) => setUnresolved(target.checked)}
          />
          Only citations that a document lacks
        </label>
        <span className="muted" role="status">
          {pages && count(pages[0]?.total ?? 0, "entry", "entries")}
        </span>
      </div>
      {found.error ? (
        <Failure what="the entries" error={found.error} retry={() => void found.refetch()} />
      ) : !pages ? (
        <Loading what="the entries" />
      ) : !entries.length ? (
        <Empty icon={SearchX} title="No entry matches" />
      ) : (
        <div className={styles.scroll} tabIndex={0} role="group" aria-label="Entries">
          <table className={`${styles.table} ${styles.entries}`}>
            <thead>
              <tr>
                <th>Id</th>
                <th>Name</th>
                <th>Module and Component</th>
                <th>Cites</th>
              </tr>
            </thead>
            <tbody>
              {entries.map((entry) => (
                <Entry key={entry.entry_id} {...entry} />
              ))}
            </tbody>
          </table>
          {found.hasNextPage && (
            <p className={styles.more}>
              <Button busy={found.isFetchingNextPage} onClick={() => void found.fetchNextPage()}>
                Show more
              </Button>
            </p>
          )}
        </div>
      )}
    </>
  );
}

function Entry(entry: Schema<"EntryView">) {
  return (
    <tr>
      <td title={entry.place}>
        <strong>{entry.entry_id}</strong>
        <div className="muted small">
          {words(entry.kind)}
          {entry.critical && ", critical"}
        </div>
      </td>
      <td dir="auto">{entry.name}</td>
      <td>
        {placeOf(entry)}
        <div className="muted small">{entry.owner}</div>
      </td>
      <td>
        {entry.citations.map((citation, index) => (
          <Citation key={index} {...citation} />
        ))}
        {entry.depends_on.length > 0 && (
          <div className="muted">Depends on {entry.depends_on.join(", ")}</div>
        )}
      </td>
    </tr>
  );
}

function Citation({ source, cited, now, related, case_id, position }: Schema<"CitationView">) {
  const text = [source, cited].filter(Boolean).join(", ");
  return (
    <div>
      {position === null ? (
        text
      ) : (
        <Link href={`/cases/${case_id}?position=${position}`}>{text}</Link>
      )}
      {related && <span className="muted small"> related</span>}{" "}
      {case_id && position === null && <Badge tone="amber">Not found</Badge>}
      {now && <Badge tone="amber">Now {now}</Badge>}
    </div>
  );
}
