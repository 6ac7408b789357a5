import { useQuery } from "@tanstack/react-query";
import { CircleCheck, Download } from "lucide-react";
import { useMemo, useState } from "react";
import { api, reply, type Schema } from "../api/client";
import { useCase } from "../case/context";
import styles from "../change/change.module.css";
import { ExportDialog } from "../change/ExportDialog";
import { Impact } from "../change/Impact";
import { Outcome } from "../change/Outcome";
import { Redline } from "../change/Redline";
import { Button } from "../ui/Button";
import { CaseLink } from "../ui/CaseLink";
import { Await, Empty } from "../ui/states";
import { count } from "../ui/words";
import { unlessMissing, useAstKey } from "./reads";
import { NotYet, useStageOf } from "./stages";
import { Views } from "./Views";

type Change = Schema<"Change">;

export function ChangesTab() {
  const { path, key } = useAstKey();
  const isReached = Boolean(useStageOf("compare_versions")?.status);
  const comparison = useQuery({
    queryKey: [...key, "comparison", useCase().case.case_status],
    queryFn: async () =>
      isReached
        ? unlessMissing(api.GET("/pp/ingest-cases/{case_id}/comparison", { params: { path } }))
        : null,
  });
  return (
    <Await query={comparison} what="the changes">
      {(found) => {
        if (!found) return <NotYet what="changes" step="compare_versions" />;
        const earlier = found.baseline_case_id;
        if (!earlier)
          return (
            <Empty title="Nothing to compare with">No earlier version has been admitted.</Empty>
          );
        if (found.changes.length) return <Changes earlier={earlier} {...found} />;
        return (
          <Empty icon={CircleCheck} title="No provision has changed">
            Compared with <CaseLink id={earlier} />.
          </Empty>
        );
      }}
    </Await>
  );
}

function Changes({ earlier, changes, provisions }: { earlier: string } & Schema<"ComparisonView">) {
  const { case_id } = useCase().case;
  const [view, setView] = useState<"Redline" | "Impact" | "Outcome">("Redline");
  const [reassess, setReassess] = useState(false);
  const [isExporting, setExporting] = useState(false);
  const params = { path: { case_id }, query: { reassess } };
  const impact = useQuery({
    queryKey: ["case", case_id, "impact", reassess],
    queryFn: () => reply(api.GET("/pp/ingest-cases/{case_id}/impact", { params })),
  });
  const { objects, outdated, follow_ups: followUps } = impact.data ?? {};
  const affects = useMemo(() => affectedBy(changes, objects), [changes, objects]);
  const worded = changes.filter((change) => !change.cosmetic).length;
  const open = followUps?.filter((one) => !one.conclusion).length;
  return (
    <>
      <div className="toolbar small">
        <Views
          views={{ Redline: undefined, Impact: objects?.length, Outcome: open }}
          current={view}
          onChange={setView}
        />
        <span className={`grow muted clipped ${styles.since}`}>
          {count(worded, "change")} since <CaseLink id={earlier} />
        </span>
        <Button kind="quiet" icon={Download} label="Export" onClick={() => setExporting(true)} />
      </div>
      {view === "Redline" ? (
        <Redline changes={changes} provisions={provisions} affects={affects} />
      ) : (
        <Await query={impact} what="the impact">
          {(found) =>
            view === "Impact" ? (
              <Impact found={found} changes={changes} />
            ) : (
              <Outcome found={found} />
            )
          }
        </Await>
      )}
      {(reassess || !!outdated?.length) && (
        <div className={styles.foot}>
          <span className="grow muted small">
            {reassess
              ? "Against today’s registries. Reprocess the stage to have these proposed."
              : `Changed since the assessment: ${outdated?.join(", ")}.`}
          </span>
          <Button small onClick={() => setReassess(!reassess)}>
            {reassess ? "As recorded" : "Reassess"}
          </Button>
        </div>
      )}
      {isExporting && <ExportDialog reassess={reassess} onClose={() => setExporting(false)} />}
    </>
  );
}

function affectedBy(changes: Change[], objects: Schema<"AffectedObjectView">[] = []) {
  const affects = new Map(changes.map((change) => [change, [] as string[]]));
  for (const one of objects.filter(({ status }) => status !== "rejected"))
    for (const index of new Set(one.touches?.map((touch) => touch.change)))
      affects.get(changes[index] as Change)?.push(one.entry_id);
  return affects;
}
