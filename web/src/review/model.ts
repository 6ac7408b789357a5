import type { Explanation, StructureEdit } from "../agents/values";
import type { Schema } from "../api/client";
import type { Focus } from "../case/focus";
import type { Meanings } from "../knowledge/shapes";
import type { Affected, Candidate } from "../change/values";

export type Bench = Schema<"Workbench">;
export type Proposal = Schema<"ProposalView">;
export type Action = Schema<"Action">;
export type FieldName = Schema<"Field">;
export type Finding = Schema<"Finding">;
export type Evidence = Schema<"EvidenceView">;

/** The shapes of the values that are not plain text, as domain/fields.py declares them. */
export interface Shapes extends Meanings {
  duplicate_check: { duplicate: boolean; of_case: string | null };
  embedding_eligibility: { eligible: boolean };
  official_source: { verified: boolean; basis: string | null; url: string | null };
  version_lineage: { relation: Schema<"Relation">; source_object_id: string | null };
  rights_record: Schema<"RightsTerms">;
  document_ast: {
    pages: number;
    nodes: number;
    coverage: { characters: number; placed: number; furniture: number; in_findings: number };
  };
  extraction_conflict: {
    code: string;
    cause: string;
    pdf_page: number | null;
    address: string | null;
    candidates: Record<string, string>;
    recommended: string;
    material: boolean;
    places: number;
  };
  structure_edit: StructureEdit;
  explanation: Explanation;
  structural_inventory: {
    provisions: number;
    fragments: number;
    node_types: Record<string, number>;
    content_classes: Record<string, number>;
    series: Record<string, [string, string]>;
  };
  chunk_plan: unknown;
  affected_object: Affected;
  change_candidate: Candidate;
}

/** A value with its field, so that a `switch` on the one tells the shape of the other. */
export type Typed = {
  [Name in FieldName]: { field: Name; value: Name extends keyof Shapes ? Shapes[Name] : string };
}[FieldName];

export const typed = (field: FieldName, value: unknown) => ({ field, value }) as Typed;

export function conflictOf({ field, value }: Proposal): Shapes["extraction_conflict"] | undefined {
  const one = typed(field, value);
  return one.field === "extraction_conflict" && value ? one.value : undefined;
}

export const isAwaiting = ({ status }: Proposal) => status === "awaiting_review";
export const isInForce = ({ status }: Proposal) => status === "accepted" || status === "modified";
export const isRetired = ({ status }: Proposal) => status === "expired" || status === "superseded";
export const isClosed = (bench: Bench) => bench.next_step === null;

/** Rejected or withdrawn: what was undecided will stay so. */
export const isAbandoned = (bench: Bench) =>
  ["rejected", "withdrawn"].includes(bench.case.case_status);

export const stageNamed = (bench: Bench, name = bench.case.current_stage) =>
  bench.case.stages.find((stage) => stage.name === name);

/** Whether anyone can still decide it. */
export const isOpen = (bench: Bench, proposal: Proposal) =>
  !isClosed(bench) && !isRetired(proposal) && stageNamed(bench, proposal.stage)?.status === "open";

/** What a step measured cannot be typed over, and chunks are edited one by one. */
export function isEditable(proposal: Proposal): boolean {
  if (proposal.field === "extraction_conflict") return conflictOf(proposal)?.material ?? false;
  return ![
    "document_ast",
    "structure_edit",
    "explanation",
    "structural_inventory",
    "chunk_plan",
  ].includes(proposal.field);
}

/** Above low risk, nobody puts their own proposal in force. */
export const barredFrom = (bench: Bench, proposal: Proposal, action: Action): string[] =>
  bench.case.risk_level !== "low" && (action === "accept" || action === "modify")
    ? [proposal.generated_by]
    : [];

export const isInSource = (evidence: Evidence) =>
  evidence.position !== null || evidence.pdf_page !== null;

export function focusOn(proposal: Proposal, evidence = proposal.evidence.find(isInSource)): Focus {
  const conflict = conflictOf(proposal);
  return {
    origin: "review",
    proposalId: proposal.proposal_id,
    position: evidence?.position ?? undefined,
    page: evidence?.pdf_page ?? conflict?.pdf_page ?? undefined,
    address: conflict?.address ?? undefined,
    quote: (evidence?.source !== "statement" && evidence?.quote) || undefined,
  };
}

// The piles, the required fields and the next action already say these.
export const SHOWN_ELSEWHERE = [
  "proposals_undecided",
  "field_required",
  "steps_incomplete",
  "source_missing",
];
