import type { Schema } from "../api/client";
import { Badge, type Tone } from "../ui/Badge";
import { words } from "../ui/words";

export type Severity = Schema<"ChangeSeverity">;

export const SEVERITIES: Record<Severity, Tone> = {
  low: "grey",
  medium: "amber",
  high: "red",
  critical: "purple",
};

export const KINDS: Record<Schema<"ChangeKind">, Tone> = {
  added: "green",
  removed: "red",
  modified: "amber",
  moved: "blue",
  renumbered: "purple",
};

/** What each choice brings about once the stage is approved. */
export const DISPOSITIONS: Record<Schema<"Disposition">, string> = {
  ignore: "Record the Decision, and leave nothing open.",
  monitor: "Watch the affected objects. If the next version touches one, it is decided singly.",
  implementation_study: "Open a study of the affected objects, due in 30 days.",
  draft_projection: "Preview the registries under this version. It can never be activated.",
  create_change_candidate: "Create the accepted Change Candidates. It takes a second approver.",
  wait_for_final_source: "Put the changes off. They come back with the final text.",
  escalate_constitutionally:
    "Hold admission until a governance approver has ruled. It takes a second approver.",
};

export const FOLLOW_UPS: Partial<Record<Schema<"Disposition">, string>> = {
  monitor: "Monitoring",
  implementation_study: "Implementation study",
  create_change_candidate: "Change Candidate",
  wait_for_final_source: "Waiting for the final source",
  escalate_constitutionally: "Constitutional escalation",
};

export function SeverityBadge({ severity }: { severity: Severity }) {
  return (
    <Badge tone={SEVERITIES[severity]} title="Severity">
      {words(severity)}
    </Badge>
  );
}

export function reasonOf(touch: Schema<"Touch">): string {
  const { cited, provision, was, kind, now, reach, signals = [] } = touch;
  const name = `${kind === "removed" ? "former " : ""}${provision}${was ? ` (was ${was})` : ""}`;
  const lead = reach === "lead_in" ? "its lead-in, " : "";
  const what = reach === "cited" && provision === (now ?? cited) ? kind : `${lead}${name} ${kind}`;
  const how = signals.length ? ` (${signals.join(", ")})` : "";
  return `${touch.related ? "Related to" : "Cites"} ${cited}${now ? `, now ${now}` : ""}: ${what}${how}`;
}

export const placeOf = (one: { module?: string | null; component?: string | null }) =>
  [one.module, one.component].filter(Boolean).join(" › ");
