import { useQuery } from "@tanstack/react-query";
import { Lock } from "lucide-react";
import { api, reply } from "../api/client";
import { HistoryTools } from "../history/HistoryTools";
import { Replays } from "../history/Replays";
import { useSession } from "../session/session";
import { useTask } from "../task/task";
import { TaskTab } from "../task/TaskTab";
import { Await, Empty } from "../ui/states";
import { plain } from "../ui/words";
import { RecordHeader } from "./CaseHeader";
import styles from "./CaseRecord.module.css";
import { CaseViewContext } from "./context";

/** What is left of a case's page for someone who may not view its source. */
export function CaseRecord({ caseId, why }: { caseId: string; why: string }) {
  const params = { path: { case_id: caseId } };
  const isAuditor = useSession().may("audit");
  const query = useQuery({
    queryKey: ["case", caseId, "record"],
    queryFn: () => reply(api.GET("/pp/ingest-cases/{case_id}", { params })),
  });
  return (
    <Await query={query} what="this case">
      {(view) => (
        <CaseViewContext value={view}>
          <Header />
          <div className={styles.record}>
            <section aria-label="Source">
              <Empty icon={Lock} title="You may not see this source">
                {plain(why)}
              </Empty>
            </section>
            {isAuditor && (
              <section aria-label="History">
                <h2>History</h2>
                <HistoryTools />
                <Replays />
              </section>
            )}
            <div tabIndex={0}>
              <TaskTab />
            </div>
          </div>
        </CaseViewContext>
      )}
    </Await>
  );
}

function Header() {
  return <RecordHeader open={useTask().data?.open ?? false} />;
}
