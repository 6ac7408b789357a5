import { ChevronDown, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/Button";
import { Failure, Loading } from "../ui/states";
import { number } from "../ui/words";
import type { Paged } from "./queries";
import styles from "./review.module.css";

interface Props {
  title: string;
  /** A pile of none is not shown. */
  count?: number;
  open?: boolean;
  onToggle?: (open: boolean) => void;
  aside?: ReactNode;
  children: ReactNode;
}

export function Pile({ title, count, open = true, onToggle, aside, children }: Props) {
  if (count === 0) return null;
  const name = (
    <>
      {title} {count && <span className="muted">{number(count)}</span>}
    </>
  );
  return (
    <section className={styles.pile} aria-label={title}>
      <header>
        <h3 className="grow">
          {onToggle ? (
            <button className={styles.toggle} aria-expanded={open} onClick={() => onToggle(!open)}>
              {name} {open ? <ChevronDown /> : <ChevronRight />}
            </button>
          ) : (
            name
          )}
        </h3>
        {aside}
      </header>
      {open && children}
    </section>
  );
}

/** The end of a paged list. */
export function More({ of: { query, items }, total }: { of: Paged; total?: number }) {
  if (query.error)
    return <Failure what="the proposals" error={query.error} retry={() => void query.refetch()} />;
  if (query.isLoading) return <Loading what="the proposals" />;
  if (!query.hasNextPage) return null;
  return (
    <Button
      kind="quiet"
      small
      busy={query.isFetchingNextPage}
      onClick={() => void query.fetchNextPage()}
    >
      Show more{total && ` (${number(items.length)} of ${number(total)} shown)`}
    </Button>
  );
}
