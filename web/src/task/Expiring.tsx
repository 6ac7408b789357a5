import { useQuery } from "@tanstack/react-query";
import { api, reply } from "../api/client";
import { approversOf } from "../review/wording";
import { Notice } from "../ui/Notice";
import { Await } from "../ui/states";
import { count, words } from "../ui/words";
import styles from "./task.module.css";

/** What a return to the stage would expire, as the API works it out. */
export function Expiring({ caseId, stage }: { caseId: string; stage: string }) {
  const params = { path: { case_id: caseId }, query: { to_stage: stage } };
  const query = useQuery({
    queryKey: ["case", caseId, "return-preview", stage],
    queryFn: () => reply(api.GET("/pp/ingest-cases/{case_id}/return-preview", { params })),
  });
  return (
    <Await query={query} what="what would expire">
      {({ stages }) => (
        <Notice tone="amber">
          <p>The Decisions and results of these stages expire, and stay on record:</p>
          <ul aria-label="What expires" className={styles.expiring}>
            {stages.map((one) => {
              const { approvals, receipts, exceptions, decisions } = one;
              const lost = [
                approvals.length && `approval by ${approversOf(one)}`,
                receipts.length && count(receipts.length, "receipt"),
                exceptions.length && count(exceptions.length, "exception"),
                decisions && count(decisions, "decided proposal"),
              ].filter(Boolean);
              const ids = [...approvals.map((it) => it.approval_id), ...receipts, ...exceptions];
              return (
                <li key={one.stage}>
                  <strong>{words(one.stage)}</strong>
                  {lost.length > 0 && `: ${lost.join(", ")}`}
                  <p className="muted small">{ids.join(", ")}</p>
                </li>
              );
            })}
          </ul>
        </Notice>
      )}
    </Await>
  );
}
