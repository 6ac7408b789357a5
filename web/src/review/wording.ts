import type { Schema } from "../api/client";
import { meaningLine } from "../knowledge/shapes";
import { READINGS } from "../representation/conflicts/disputes";
import { permissions } from "../rights/terms";
import { actorName, count, inSentence, number, words } from "../ui/words";
import { conflictOf, typed, type Action, type FieldName, type Proposal } from "./model";

export const fieldName = (field: FieldName): string =>
  field === "rights_record" ? "Rights Record" : words(field);

export const proposeLabel = (fields: FieldName[]): string =>
  fields[0] === "assertion" ? "Propose an assertion" : "Propose a value";

export const actingName = (one: { actor: string; on_behalf_of: string | null }): string =>
  actorName(one.actor) + (one.on_behalf_of ? ` for ${actorName(one.on_behalf_of)}` : "");

export const approversOf = (
  { approvals = [] }: Pick<Schema<"StageView">, "approvals">,
  policy = "policy",
): string =>
  approvals.map((one) => (one.actor.startsWith("PP-") ? policy : actingName(one))).join(" and ");

export function titleOf(proposal: Proposal): string {
  const conflict = conflictOf(proposal);
  return conflict ? `Conflict: ${inSentence(conflict.code)}` : fieldName(proposal.field);
}

export const ACTIONS: Record<Action, { verb: string; done: string; keys: string }> = {
  accept: { verb: "Accept", done: "Accepted", keys: "a" },
  modify: { verb: "Modify", done: "Modified", keys: "m" },
  reject: { verb: "Reject", done: "Rejected", keys: "r" },
  escalate: { verb: "Escalate", done: "Escalated", keys: "e" },
  defer: { verb: "Defer", done: "Deferred", keys: "d" },
  request_evidence: { verb: "Request evidence", done: "Evidence requested", keys: "v" },
  request_reprocessing: { verb: "Request reprocessing", done: "Reprocessing requested", keys: "p" },
};

export const readingName = (name: string) => READINGS[name as Schema<"Reading">];

const LANGUAGES = new Intl.DisplayNames("en", { type: "language" });
export const languageName = (code: string) =>
  (/^[a-z]{2}$/i.test(code) && LANGUAGES.of(code)) || code;

function partialDate(text: string): string {
  const [year, month, day] = text.split("-");
  const date = new Date(`${year}-${month}-${day ?? "01"}T12:00`);
  if (!month || Number.isNaN(date.getTime())) return text;
  return date.toLocaleDateString("en-GB", {
    year: "numeric",
    month: "long",
    day: day ? "numeric" : undefined,
  });
}

/** A value on one line. */
export function summary(field: FieldName, value: unknown): string {
  if (field === "chunk_plan") return "The boundaries in the Chunks tab";
  if (value === null) return "No value";
  const one = typed(field, value);
  switch (one.field) {
    case "embedding_eligibility":
      return one.value.eligible ? "Searched by words and by meaning" : "Searched by words only";
    case "duplicate_check":
      return one.value.duplicate
        ? `A duplicate of ${one.value.of_case ?? "an earlier case"}`
        : "Not a duplicate";
    case "official_source":
      return one.value.verified ? "Verified as the publisher’s official text" : "Not verified";
    case "version_lineage":
      if (one.value.relation === "new_source") return "A new source";
      return `${one.value.relation === "successor" ? "A later version" : "A duplicate"} of ${one.value.source_object_id ?? "an earlier source"}`;
    case "rights_record": {
      const states = Object.values(permissions(one.value));
      return ["granted", "denied", "unknown"]
        .map((state) => `${states.filter((is) => is === state).length} ${state}`)
        .join(", ");
    }
    case "document_ast":
      return `${count(one.value.nodes, "node")} from ${count(one.value.pages, "page")}`;
    case "extraction_conflict":
      return one.value.candidates[one.value.recommended] || "No text";
    case "structure_edit":
      return one.value.summary;
    case "explanation":
      return words(one.value.about);
    case "structural_inventory":
      return `${count(one.value.provisions, "provision")} in ${number(one.value.fragments)} fragments`;
    case "assertion":
    case "entity":
    case "relationship":
    case "mapping":
    case "conflict_set":
      return meaningLine(one);
    case "affected_object":
      return [one.value.entry_id, one.value.name].filter(Boolean).join(": ");
    case "change_candidate":
      return one.value.title;
    case "language":
      return languageName(one.value);
    case "publication_date":
      return partialDate(one.value);
    case "publication_status":
    case "change_disposition":
    case "authority_class":
    case "source_type":
      return words(one.value);
    default:
      return String(one.value);
  }
}

/** In the order in which they run. */
export const STEPS: Record<Schema<"Step">, string> = {
  inspect_capture: "Scanning the file",
  propose_identity: "Identifying the source",
  propose_rights: "Looking for notices of rights",
  extract_pages: "Reading the source",
  build_ast: "Building the structure",
  generate_fragments: "Making the fragments",
  plan_chunks: "Planning the chunks",
  propose_embedding: "Checking whether vectors may be made",
  propose_assertions: "Looking for assertions",
  compare_versions: "Comparing the versions",
  consult_model: "Asking the language model",
  index_chunks: "Indexing the chunks",
  embed_chunks: "Making the vectors",
};
