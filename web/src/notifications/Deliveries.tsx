import { useInfiniteQuery } from "@tanstack/react-query";
import { RotateCw, Send } from "lucide-react";
import { useState } from "react";
import { Section, Table } from "../administration/Section";
import { api, reply, type Schema } from "../api/client";
import { PAGED, useWrite } from "../api/queries";
import { Badge, type Tone } from "../ui/Badge";
import { Button } from "../ui/Button";
import { CaseLink } from "../ui/CaseLink";
import { options } from "../ui/Field";
import { Await, Empty } from "../ui/states";
import { toastError } from "../ui/toasts";
import { actorName, count, moment, words } from "../ui/words";
import styles from "./notifications.module.css";
import { Older } from "./Older";

type Status = Schema<"DeliveryStatus">;
const TONES: Record<Status, Tone> = {
  pending: "amber",
  delivered: "green",
  failed: "red",
  cancelled: "grey",
};
const PENDING_MS = 2000;

export function Deliveries() {
  const [status, setStatus] = useState<Status>();
  const log = useInfiniteQuery({
    queryKey: ["board", "deliveries", status],
    queryFn: ({ pageParam: cursor }) =>
      reply(api.GET("/pp/deliveries", { params: { query: { cursor, status, limit: 50 } } })),
    ...PAGED,
    // An attempt changes no case, so nothing announces it.
    refetchInterval: ({ state }) =>
      state.data?.pages[0]?.items.some((one) => one.status === "pending") ? PENDING_MS : false,
  });
  return (
    <Section
      title="Deliveries"
      lead="Each mail and webhook message, newest first."
      action={
        <select
          aria-label="Status"
          value={status ?? ""}
          onChange={(event) => setStatus((event.target.value || undefined) as Status | undefined)}
        >
          <option value="">Any status</option>
          {options(Object.keys(TONES))}
        </select>
      }
    >
      <Await query={log} what="the deliveries">
        {({ pages }) =>
          pages[0]?.items.length ? (
            <Table columns={["When", "To", "Type", "Case", "Status", "Attempts", ""]}>
              {pages
                .flatMap((page) => page.items)
                .map((one) => (
                  <Row key={one.delivery_id} delivery={one} />
                ))}
            </Table>
          ) : (
            <Empty icon={Send} title={status ? `No ${status} deliveries` : "Nothing sent yet"} />
          )
        }
      </Await>
      <Older list={log} />
    </Section>
  );
}

function Row({ delivery }: { delivery: Schema<"DeliveryView"> }) {
  const { delivery_id, channel, to, type, case_id, status, created_at, attempts } = delivery;
  const again = useWrite(
    () => api.POST("/pp/deliveries/{delivery_id}/redeliver", { params: { path: { delivery_id } } }),
    { onError: toastError },
  );
  const failures = attempts.filter((one) => one.failure);
  return (
    <tr>
      <td className={styles.whole}>{moment(created_at)}</td>
      <td>{channel === "mail" ? `${actorName(to)}, by mail` : to}</td>
      <td>
        <code>{type}</code>
      </td>
      <td className={styles.whole}>{case_id && <CaseLink id={case_id} />}</td>
      <td>
        <Badge tone={TONES[status]}>{words(status)}</Badge>
      </td>
      <td className={styles.attempts}>
        {failures.length ? (
          <details>
            <summary>
              {failures.length} of {count(attempts.length, "attempt")} failed
            </summary>
            {failures.map((one, index) => (
              <p key={index} className="muted small">
                {moment(one.attempted_at)}: {one.failure}
              </p>
            ))}
          </details>
        ) : (
          count(attempts.length, "attempt")
        )}
      </td>
      <td>
        <Button small icon={RotateCw} busy={again.isPending} onClick={() => again.mutate()}>
          Send again
        </Button>
      </td>
    </tr>
  );
}
