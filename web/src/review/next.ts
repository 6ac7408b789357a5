import { navigate } from "wouter/use-browser-location";
import { useCase } from "../case/context";
import { useFocus } from "../case/focus";
import { useChunkNext } from "../chunks/next";
import { actorName, count, number, plain, words } from "../ui/words";
import { GOVERNANCE, type Demand } from "./authority";
import { useDeeds } from "./deeds";
import { useDesk } from "./desk";
import {
  barredFrom,
  isAwaiting,
  SHOWN_ELSEWHERE,
  typed,
  type Action,
  type Bench,
  type FieldName,
  type Proposal,
} from "./model";
import { useProposal } from "./queries";
import { fieldName, STEPS } from "./wording";

export interface Next {
  headline: string;
  detail?: string;
  button?: { label: string; run: () => void; busy?: boolean };
  demand?: Demand;
}

const EDITS: Partial<Record<FieldName, string>> = {
  rights_record: "Record the rights",
  official_source: "Verify the source",
};
const noun = (field: FieldName) =>
  field === "extraction_conflict"
    ? "recommended reading"
    : fieldName(field).replace(/^\w(?!ights)/, (first) => first.toLowerCase());
const editLabel = ({ field }: Proposal) => EDITS[field] ?? `Give the ${noun(field)}`;

function verdictLabel({ field, value }: Proposal, action: Action): string {
  const one = typed(field, value);
  const closes =
    (one.field === "duplicate_check" && one.value?.duplicate) ||
    (one.field === "version_lineage" && one.value?.relation === "duplicate");
  return closes && action === "accept"
    ? "Close as a duplicate"
    : `${words(action)} the ${noun(field)}`;
}

function approvers({ approved_by, four_eyes_reason }: Bench): string | undefined {
  if (!four_eyes_reason) return undefined;
  const first = approved_by.length ? `${approved_by.map(actorName).join(" and ")} approved. ` : "";
  return `${first}It takes two approvers, because ${plain(four_eyes_reason)}.`;
}

/** The API names the steps that are due, and how far the reading has come. */
function working(waitingFor: string): Next {
  const step = Object.entries(STEPS).find(([name]) => waitingFor.includes(name));
  const progress = /\((.+)\)/.exec(waitingFor)?.[1];
  return {
    headline: step?.[1] ?? "The worker is running",
    detail: progress ? `${progress}.` : "This page follows by itself.",
  };
}

/** The API's next step, as a sentence and the one button that takes it. */
export function useNext(): Next | null {
  const [bench, desk, deeds, [, setFocus]] = [useCase(), useDesk(), useDeeds(), useFocus()];
  const step = bench.next_step;
  const listed = bench.exceptions.find((one) => one.proposal_id === step?.proposal_id);
  const fetched = useProposal((!listed && step?.proposal_id) || undefined).data;
  const named = listed ?? fetched;
  const ofChunks = useChunkNext(named && isAwaiting(named) ? named : undefined);
  const giveBack = (label: string, stage: string) => ({
    label,
    run: () => desk.open({ name: "return", stage }),
  });
  if (!step) {
    if (bench.case.case_status !== "quarantined") return null;
    // The same bytes would only be refused again.
    if (bench.case.closures.at(-1)?.actor === "Worker")
      return {
        demand: { roles: [bench.role, GOVERNANCE] },
        headline: "The file was refused",
        detail: "A sound copy takes a new case.",
        button: { label: "Reject the case", run: () => desk.open({ name: "end", how: "reject" }) },
      };
    return {
      headline: "The case is quarantined",
      detail: "A return runs its checks again.",
      button: giveBack("Lift the quarantine", bench.case.current_stage),
    };
  }

  const demand = { roles: step.role ? [step.role] : [], barred: step.barred };
  const unmet = bench.gate?.unmet[0];
  const lacking = unmet && plain(unmet.message);
  const waiting = `Waiting for ${plain(bench.case.waiting_for)}.`;

  function toDecide(proposal: Proposal): Next {
    const { proposal_id: proposalId, field, recommended_action: advised } = proposal;
    // Rights are read in their form, even where ZARA sees nothing to change.
    const action = field === "rights_record" && advised === "accept" ? "modify" : advised;
    const open = bench.exceptions_total - bench.exceptions.filter((one) => !isAwaiting(one)).length;
    const next = {
      headline: isAwaiting(proposal)
        ? `${count(open, "exception")} to decide`
        : `${fieldName(field)}: ${words(proposal.status).toLowerCase()}`,
      detail: isAwaiting(proposal)
        ? bench.routine
          ? `Then ${number(bench.routine)} routine, in one go.`
          : undefined
        : "The stage cannot pass until it is settled.",
      demand: { roles: [proposal.required_role], barred: barredFrom(bench, proposal, action) },
    };
    // Nothing is decided from here unless its card is the current one.
    if (desk.tab !== "stage" || desk.current !== proposalId || !isAwaiting(proposal)) {
      const show = () => {
        if (!listed) setFocus({ origin: "link", proposalId });
        desk.goTo(proposalId);
      };
      return { ...next, button: { label: "Show it", run: show } };
    }
    const label = action === "modify" ? editLabel(proposal) : verdictLabel(proposal, action);
    return { ...next, button: { label, run: () => deeds.act(proposal, action) } };
  }

  switch (step.deed) {
    case "wait":
      return working(bench.case.waiting_for);
    case "upload":
      return {
        headline: "The case has no source yet",
        button: { label: "Upload the source", run: () => desk.open({ name: "upload" }) },
      };
    case "redrive":
      return {
        demand: { roles: ["hecate_operator", "platform_administrator"] },
        headline: "A step failed",
        detail: waiting,
        button: { label: "Redrive", run: deeds.redrive },
      };
    case "decide": {
      if (ofChunks) return ofChunks;
      const proposal =
        bench.exceptions.find((one) => one.proposal_id === desk.current && isAwaiting(one)) ??
        named;
      return proposal ? toDecide(proposal) : { headline: "A proposal is still to be decided" };
    }
    case "confirm_carried":
      return {
        demand,
        headline: `${count(bench.carried, "proposal")} on unchanged text`,
        detail: "Each is decided as it was for the version before.",
        button: {
          label: `Confirm ${count(bench.carried, "earlier decision")}`,
          run: deeds.confirmCarried,
        },
      };
    case "accept_routine":
      return {
        demand,
        headline: "No exceptions wait",
        detail: "The rest is low-risk.",
        button: {
          label: `Accept ${count(bench.routine, "routine proposal")}`,
          run: deeds.acceptRoutine,
        },
      };
    case "answer":
      return {
        headline: "Evidence was requested",
        detail: named?.decisions.at(-1)?.rationale ?? undefined,
        button: named && {
          label: "Add evidence",
          run: () => desk.open({ name: "evidence", proposal: named }),
        },
      };
    case "revise":
      return {
        demand,
        headline: "The Gate is not met",
        detail: lacking,
        button: named && { label: editLabel(named), run: () => deeds.act(named, "modify") },
      };
    case "propose":
      return {
        demand,
        headline: "A required field is missing",
        detail: lacking,
        button: {
          label: "Propose a value",
          run: () => desk.open({ name: "propose", field: step.field ?? undefined }),
        },
      };
    case "except": {
      const findings = bench.gate?.unmet.filter(({ code }) => code === unmet?.code) ?? [];
      return {
        demand,
        headline: "A Finding blocks the stage",
        detail: lacking,
        button: { label: "Grant an exception", run: () => desk.open({ name: "except", findings }) },
      };
    }
    case "work":
      return {
        headline: "The task holds the stage",
        detail: lacking,
        button: { label: "Show the task", run: () => desk.setTab("task") },
      };
    case "rule":
      return {
        demand,
        headline: "A constitutional escalation holds the case",
        detail: lacking,
        button: { label: "Go to the follow-ups", run: () => navigate("/follow-ups") },
      };
    case "return": {
      const cause = bench.gate?.unmet.find(({ code }) => !SHOWN_ELSEWHERE.includes(code)) ?? unmet;
      return {
        demand,
        headline: "The case cannot go on as it is",
        detail: cause ? plain(`${cause.message} ${cause.remedy ?? ""}`) : waiting,
        button: giveBack("Return for rework", step.stage ?? bench.case.current_stage),
      };
    }
    case "approve":
      return {
        demand,
        headline: bench.approved_by.length ? "Awaiting a second approver" : "Ready for approval",
        detail: approvers(bench),
        button: { label: "Approve stage", run: deeds.approve },
      };
    case "admit":
      return {
        demand,
        headline: "Ready for admission",
        detail: approvers(bench),
        button: { label: "Admit the document", run: () => desk.open({ name: "admit" }) },
      };
  }
}
