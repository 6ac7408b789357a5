import { useQuery } from "@tanstack/react-query";
import { Bell as BellIcon } from "lucide-react";
import { useState } from "react";
import { api, reply } from "../api/client";
import { useShortcuts } from "../keys/shortcuts";
import { Button } from "../ui/Button";
import { Inbox } from "./Inbox";
import styles from "./notifications.module.css";

export function Bell() {
  const [open, setOpen] = useState(false);
  // The server announces a case when it makes a notification of it.
  const newest = useQuery({
    queryKey: ["board", "notifications", "unread"],
    queryFn: () => reply(api.GET("/pp/notifications", { params: { query: { limit: 1 } } })),
  });
  useShortcuts("Everywhere", [
    { keys: "g n", label: "Show the notifications", run: () => setOpen(true) },
  ]);
  const unread = newest.data?.unread ?? 0;
  return (
    <span className={styles.bell}>
      <Button
        kind="quiet"
        icon={BellIcon}
        label={unread ? `Notifications, ${unread} unread` : "Notifications"}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      />
      {unread > 0 && <b aria-hidden>{unread > 99 ? "99+" : unread}</b>}
      {open && <Inbox onClose={() => setOpen(false)} />}
    </span>
  );
}
