import { useInfiniteQuery } from "@tanstack/react-query";
import { BellOff, Check, CheckCheck } from "lucide-react";
import { Link } from "wouter";
import { api, reply, type Schema } from "../api/client";
import { PAGED, useWrite } from "../api/queries";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Await, Empty } from "../ui/states";
import { toastError } from "../ui/toasts";
import { actorName, moment } from "../ui/words";
import { KINDS } from "./kinds";
import styles from "./notifications.module.css";
import { Older } from "./Older";

export function Inbox({ onClose }: { onClose: () => void }) {
  const inbox = useInfiniteQuery({
    queryKey: ["board", "notifications", "pages"],
    queryFn: ({ pageParam: cursor }) =>
      reply(api.GET("/pp/notifications", { params: { query: { cursor, limit: 30 } } })),
    ...PAGED,
  });
  const first = inbox.data?.pages[0];
  const markAll = useWrite(
    () => api.POST("/pp/notifications/read", { body: { up_to: first?.items[0]?.notification_id } }),
    { onError: toastError },
  );
  return (
    <Dialog title="Notifications" onClose={onClose}>
      <div className={styles.inbox}>
        <Await query={inbox} what="your notifications">
          {({ pages }) =>
            first?.items.length ? (
              <ul>
                {pages
                  .flatMap((page) => page.items)
                  .map((one) => (
                    <Item key={one.notification_id} notification={one} onOpen={onClose} />
                  ))}
              </ul>
            ) : (
              <Empty icon={BellOff} title="Nothing yet">
                You are told here when a case needs you.
              </Empty>
            )
          }
        </Await>
        <Older list={inbox} />
      </div>
      <footer className={styles.foot}>
        <Link href="/administration?section=notifications" onClick={onClose}>
          Choose what comes by mail
        </Link>
        <Button
          small
          icon={CheckCheck}
          busy={markAll.isPending}
          disabled={!first?.unread}
          onClick={() => markAll.mutate()}
        >
          Mark all as read
        </Button>
      </footer>
    </Dialog>
  );
}

interface ItemProps {
  notification: Schema<"NotificationView">;
  onOpen: () => void;
}

function Item({ notification, onOpen }: ItemProps) {
  const { notification_id, kind, summary, case_id, actor, created_at, read_at } = notification;
  const { icon: Icon, tone } = KINDS[kind];
  const mark = useWrite(
    () =>
      api.POST("/pp/notifications/{notification_id}/read", {
        params: { path: { notification_id } },
      }),
    { onError: toastError },
  );
  // The system's own names have a capital, and say nothing to a reader.
  const person = /^[A-Z]/.test(actor) ? null : actorName(actor);
  return (
    <li data-unread={!read_at || undefined}>
      <Link
        href={case_id ? `/cases/${case_id}` : "/search"}
        onClick={() => {
          if (!read_at) mark.mutate();
          onOpen();
        }}
      >
        <i data-tone={tone}>
          <Icon />
        </i>
        <span className="grow">
          <span className={styles.summary}>{summary}</span>
          <span className="muted small">
            {[case_id, person, moment(created_at)].filter(Boolean).join(" · ")}
          </span>
        </span>
      </Link>
      {!read_at && (
        <Button
          kind="quiet"
          small
          icon={Check}
          label="Mark as read"
          busy={mark.isPending}
          onClick={(event) => {
            event.currentTarget.parentElement?.querySelector("a")?.focus();
            mark.mutate();
          }}
        />
      )}
    </li>
  );
}
