import { useQuery } from "@tanstack/react-query";
import { CircleCheck } from "lucide-react";
import { useState } from "react";
import { api, everyItem } from "../api/client";
import { Views } from "../representation/Views";
import { Await, Empty } from "../ui/states";
import styles from "./change.module.css";
import { FollowUp } from "./FollowUp";

export function FollowUpsPage() {
  const [view, setView] = useState<"Open" | "Concluded">("Open");
  const listed = useQuery({
    queryKey: ["board", "follow-ups", view],
    queryFn: () =>
      everyItem((cursor) =>
        api.GET("/pp/follow-ups", {
          params: { query: { cursor, open: view === "Open", limit: 1000 } },
        }),
      ),
  });
  return (
    <div className={styles.page}>
      <div className="stack">
        <header className="row">
          <div className="grow">
            <h1>Follow-ups</h1>
            <p className="muted">
              What Change Decisions have left to do: Change Candidates, studies, escalations and
              waits.
            </p>
          </div>
          <Views
            views={{ Open: undefined, Concluded: undefined }}
            current={view}
            onChange={setView}
          />
        </header>
        <Await query={listed} what="the follow-ups">
          {(rows) =>
            rows.length ? (
              rows.toReversed().map((row) => <FollowUp key={row.follow_up_id} row={row} linked />)
            ) : (
              <Empty icon={CircleCheck} title={`Nothing is ${view.toLowerCase()}`}>
                A follow-up opens when an architect decides on a new version’s changes.
              </Empty>
            )
          }
        </Await>
      </div>
    </div>
  );
}
