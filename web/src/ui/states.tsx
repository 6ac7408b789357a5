import type { UseQueryResult } from "@tanstack/react-query";
import { CircleAlert, Inbox, Lock, Trash2, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Refusal } from "../api/refusal";
import { Button } from "./Button";
import styles from "./states.module.css";
import { plain } from "./words";

export function Loading({ what }: { what: string }) {
  return (
    <div className={styles.loading} role="status">
      <span className="unseen">Loading {what}…</span>
      <i />
      <i />
      <i />
    </div>
  );
}

interface EmptyProps {
  icon?: LucideIcon;
  title: string;
  /** What to do about it. */
  children?: ReactNode;
  action?: ReactNode;
}

export function Empty({ icon: Icon = Inbox, title, children, action }: EmptyProps) {
  return (
    <div className={styles.empty}>
      <Icon />
      <strong>{title}</strong>
      {children && <div className="muted">{children}</div>}
      {action}
    </div>
  );
}

export function Failure({ what, error, retry }: { what: string; error: Error; retry: () => void }) {
  if (error instanceof Refusal && error.status === 410)
    return (
      <Empty icon={Trash2} title="Purged">
        {plain(error.message)}
      </Empty>
    );
  const forbidden = error instanceof Refusal && error.status === 403;
  return (
    <div role="alert" className={styles.failure}>
      <Empty
        icon={forbidden ? Lock : CircleAlert}
        title={forbidden ? `You may not see ${what}` : `Could not load ${what}`}
        action={!forbidden && <Button onClick={retry}>Try again</Button>}
      >
        {plain(error.message)}
      </Empty>
    </div>
  );
}

interface AwaitProps<Data> {
  query: UseQueryResult<Data>;
  /** As in "Could not load the chunks". */
  what: string;
  children: (data: Data) => ReactNode;
}

/** What is shown stays through an outage, so that no draft is lost, but not through a refusal. */
export function Await<Data>({ query, what, children }: AwaitProps<Data>) {
  const { data, error } = query;
  const refused = error instanceof Refusal && error.status < 500;
  if (data !== undefined && !refused) return children(data);
  if (error) return <Failure what={what} error={error} retry={() => void query.refetch()} />;
  return <Loading what={what} />;
}
