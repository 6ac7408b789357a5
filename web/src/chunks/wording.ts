import {
  BadgeCheck,
  CircleDashed,
  CircleHelp,
  CircleX,
  Combine,
  Eye,
  EyeOff,
  MessageSquare,
  MoveVertical,
  PencilLine,
  RefreshCw,
  Scissors,
  Stamp,
  Tag,
  Target,
  TriangleAlert,
  type LucideIcon,
} from "lucide-react";
import type { Schema } from "../api/client";
import type { Tone } from "../ui/Badge";
import { inSentence, number, words } from "../ui/words";

// The client reads a tuple as a list, so the two types differ in a field that is not used here.
export type Chunk = Omit<Schema<"ChunkView">, "paragraph_range">;
export type Plan = Schema<"ChunkPlanSummary">;
export type State = Schema<"ChunkState">;
export type Action = Schema<"ChunkAction">;
export type Purpose = Schema<"ChunkPurpose">;
export type Deed = Action | "comment";

export const STATES: Record<State, { name: string; tone: Tone; icon: LucideIcon }> = {
  rejected: { name: "Rejected", tone: "red", icon: CircleX },
  review_required: { name: "Review required", tone: "amber", icon: TriangleAlert },
  not_evaluated: { name: "Not evaluated", tone: "grey", icon: CircleHelp },
  overridden: { name: "Overridden", tone: "purple", icon: PencilLine },
  proposed: { name: "Proposed", tone: "blue", icon: CircleDashed },
  approved: { name: "Approved", tone: "green", icon: BadgeCheck },
};

export const DEEDS: Record<Deed, { verb: string; done: string; keys: string; icon: LucideIcon }> = {
  approve: { verb: "Seal", done: "Sealed", keys: "a", icon: Stamp },
  reject: { verb: "Reject", done: "Rejected", keys: "r", icon: CircleX },
  split: { verb: "Split", done: "Split", keys: "s", icon: Scissors },
  merge: { verb: "Merge", done: "Merged", keys: "m", icon: Combine },
  move_boundary: { verb: "Move boundary", done: "Boundary moved", keys: "v", icon: MoveVertical },
  exclude: { verb: "Exclude", done: "Excluded", keys: "x", icon: EyeOff },
  include: { verb: "Include", done: "Included", keys: "x", icon: Eye },
  reclassify: { verb: "Reclassify", done: "Reclassified", keys: "l", icon: Tag },
  change_purpose: { verb: "Change purpose", done: "Purpose changed", keys: "p", icon: Target },
  reprocess: {
    verb: "Request reprocessing",
    done: "Reprocessing requested",
    keys: "Shift+r",
    icon: RefreshCw,
  },
  comment: { verb: "Comment", done: "Commented", keys: "c", icon: MessageSquare },
};

export const CLASSES: Schema<"ContentClass">[] = [
  "normative",
  "application_requirement",
  "guidance",
  "definitions",
  "transitional",
  "appendix",
  "informative",
  "example",
  "note",
  "citation",
  "table",
  "formula",
  "metadata",
  "non_content",
];

export const PURPOSES: Purpose[] = [
  "regulatory_evidence",
  "general_rag",
  "legal_review",
  "change_detection",
  "academy_learning",
  "dataset_extraction",
];

export const purposeName = (purpose: Purpose): string =>
  purpose === "general_rag" ? "General RAG" : words(purpose);

/** A node, and a place in its line. */
export type Cut = Pick<Schema<"ChunkLine">, "position" | "start_char">;
export const startOf = (chunk: Chunk): Cut => ({
  position: chunk.first,
  start_char: chunk.start_char,
});
export const endOf = ({ last, end_char }: Chunk): Cut => ({
  position: end_char ? last : last + 1,
  start_char: end_char ?? 0,
});
export const isBefore = (one: Cut, other: Cut): boolean =>
  (one.position - other.position || one.start_char - other.start_char) < 0;
export const isAt = (one: Cut, other?: Cut): boolean =>
  one.position === other?.position && one.start_char === other.start_char;

export function concernText(concern: Schema<"Concern">, chunk: Chunk, budget: number): string {
  return {
    over_budget: `Over budget by ${number(chunk.tokens - budget)} tokens.`,
    cut_table:
      "It continues a table, and no header row was recognised. Check that its lead-in names the columns.",
    no_lead_in: "It begins inside a provision and does not repeat the words that lead in.",
    mid_sentence: "It begins in the middle of a sentence. Merge it, or move the boundary.",
    heading_only: "It holds a heading and nothing under it.",
    empty: "It holds no text. Merge it into a neighbour, or exclude it.",
  }[concern];
}

export const amount = (plan: Plan, ...states: State[]): number =>
  states.reduce((sum, state) => sum + (plan.states[state] ?? 0), 0);

export const EXCEPTIONS: State[] = ["review_required", "rejected"];
export const LOW_RISK: State[] = ["proposed", "overridden"];

export const isInForce = (plan: Plan): boolean => ["accepted", "modified"].includes(plan.status);
export const isDefective = (chunk: Chunk): boolean => chunk.concerns.includes("empty");

export const stateName = (chunk: Chunk): string =>
  isDefective(chunk) ? "Defective" : STATES[chunk.state].name;

export const traits = (chunk: Pick<Chunk, "content_class" | "purpose" | "excluded">): string[] => [
  words(chunk.content_class),
  ...(chunk.purpose ? [`For ${inSentence(chunk.purpose)}`] : []),
  ...(chunk.excluded ? ["Excluded from retrieval"] : []),
];

/** Why the deed cannot be done to this chunk, whoever asks. */
export function obstacle(deed: Deed, chunk: Chunk, plan: Plan): string | undefined {
  if (deed === "comment") return undefined;
  if (!plan.is_open) return "Chunk review is over. Return the case to it to change a chunk.";
  if (deed === "approve" && isDefective(chunk)) return "A chunk without text cannot be sealed.";
  if (deed === "reject" && chunk.state === "rejected") return "This chunk is already rejected.";
  if (deed === "split" && chunk.lines.filter((one) => one.is_fragment).length < 2)
    return "This chunk is one sentence, and a sentence is never cut.";
  if ((deed === "merge" || deed === "move_boundary") && chunk.sequence === plan.total)
    return "No chunk follows the last one.";
  return undefined;
}
