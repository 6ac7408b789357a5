import { useState } from "react";
import { useCase } from "../case/context";
import { Button } from "../ui/Button";
import { CaseLink } from "../ui/CaseLink";
import { Notice } from "../ui/Notice";
import { actorName, count, day } from "../ui/words";
import { RightsRecord, type Part } from "./RightsRecord";
import { useStanding, useVersions, type Standing } from "./standing";

const UNUSED = ["rejected", "withdrawn", "historical", "quarantined"];

/** What a reader of the case must not miss: its rights' end, and that another version counts. */
export function Warnings() {
  const [own, standing] = [useCase().case, useStanding().data];
  const [part, setPart] = useState<Part>();
  const versions = useVersions().data?.versions;
  const version = versions?.find(({ case_id }) => case_id === own.case_id);
  const news = standing && !UNUSED.includes(own.case_status) && newsOf(standing);
  return (
    <>
      {version?.withdrawal ? (
        <Notice tone="amber">
          {actorName(version.withdrawal.actor)} withdrew this version on{" "}
          {day(version.withdrawal.recorded_at)}. It is kept only for its history.
        </Notice>
      ) : (
        version?.superseded_by && (
          <Notice tone="amber">
            This version is superseded by <CaseLink id={version.superseded_by} />.
          </Notice>
        )
      )}
      {standing?.corrects && !own.admission_id && !UNUSED.includes(own.case_status) && (
        <Notice>
          This case corrects <CaseLink id={standing.corrects.case_id} />: {standing.corrects.reason}
        </Notice>
      )}
      {news && (
        <Notice tone={standing.validity === "expired" ? "red" : "amber"}>
          <div className="row">
            <span className="grow">{news.text}</span>
            <Button small onClick={() => setPart(news.part)}>
              Review the rights
            </Button>
          </div>
        </Notice>
      )}
      {part && <RightsRecord first={part} onClose={() => setPart(undefined)} />}
    </>
  );
}

function newsOf(standing: Standing): { text: string; part: Part } | undefined {
  const { validity, days_left: left, terms } = standing;
  const last = terms?.valid_until && day(terms.valid_until);
  const awaits = (items: { state: string }[]) => items.some(({ state }) => state === "pending");
  const text = [
    validity === "expired" && `The rights ended on ${last}, so this source is out of use.`,
    validity === "expiring" &&
      `The rights end ${left ? `in ${count(left, "day")}, on ${last}` : "today"}.`,
    awaits(standing.renewals) && "A renewal awaits a second person.",
  ]
    .filter(Boolean)
    .join(" ");
  if (text) return { text, part: "renewals" };
  if (awaits(standing.publications))
    return { text: "A publication awaits a second person.", part: "publication" };
}
