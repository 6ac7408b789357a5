import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import { useId, type ReactNode } from "react";
import { Button } from "../ui/Button";
import { Failure, Loading } from "../ui/states";
import { useResting } from "../ui/useResting";
import { number } from "../ui/words";
import { Glyph, type Kind } from "./marks";
import styles from "./memory.module.css";
import { usePlace, type Opened } from "./place";

export function Sheet({ children }: { children: ReactNode }) {
  return (
    <div className={styles.scroll}>
      <div className={styles.sheet}>{children}</div>
    </div>
  );
}

interface PartProps {
  title: string;
  count?: number;
  about?: ReactNode;
  card?: boolean;
  children: ReactNode;
}

/** Left out while its `count` is 0. */
export function Part({ title, count, about, card, children }: PartProps) {
  const id = useId();
  if (count === 0) return null;
  const Heading = card ? "h2" : "h3";
  return (
    <section aria-labelledby={id} className={card ? styles.card : styles.part}>
      <div className="row">
        <Heading id={id} className={card ? undefined : "overline"}>
          {title}
        </Heading>
        {count && <span className="muted small">{number(count)}</span>}
      </div>
      {about && <p className="muted">{about}</p>}
      {children}
    </section>
  );
}

interface ItemProps {
  opens: Opened;
  kind?: Kind;
  hollow?: boolean;
  note?: ReactNode;
  children: ReactNode;
}

/** A row that opens something in the panel. */
export function Item({ opens, kind, hollow, note, children }: ItemProps) {
  const { open, opened } = usePlace();
  const current = Object.values(opens).includes(opened ?? "");
  return (
    <button className={styles.item} aria-current={current || undefined} onClick={() => open(opens)}>
      {kind && <Glyph kind={kind} hollow={hollow} />}
      <span className="grow" dir="auto">
        {children}
      </span>
      {note && <span className="muted small">{note}</span>}
    </button>
  );
}

interface ListedProps {
  list: UseInfiniteQueryResult<{ pages: { items: unknown[] }[] }>;
  what: string;
  empty: ReactNode;
  children: ReactNode;
}

export function Listed({ list, what, empty, children }: ListedProps) {
  if (list.error && !list.data)
    return <Failure what={what} error={list.error} retry={() => void list.refetch()} />;
  if (!list.data) return <Loading what={what} />;
  if (!list.data.pages[0]?.items.length) return empty;
  return (
    <>
      {children}
      {list.hasNextPage && (
        <div>
          <Button busy={list.isFetchingNextPage} onClick={() => void list.fetchNextPage()}>
            Show more
          </Button>
        </div>
      )}
    </>
  );
}

export function Filter(props: { label: string; value: string; onChange: (words: string) => void }) {
  const [typed, type] = useResting(props.value, props.onChange);
  return (
    <input
      type="search"
      className="grow"
      aria-label={props.label}
      placeholder={props.label}
      maxLength={200}
      value={typed}
      onChange={(event) => type(event.target.value)}
    />
  );
}
