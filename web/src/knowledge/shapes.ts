import type { Schema } from "../api/client";
import { day, inSentence, placeName, words } from "../ui/words";

export type Node = Schema<"GraphNodeView">;
export type Threshold = Schema<"Threshold">;
export type KeyDate = Schema<"KeyDate">;
export type Assertion = Pick<Schema<"AssertionParts">, "kind" | "statement" | "position"> &
  Partial<Schema<"AssertionParts">>;

export interface Provision {
  position: number;
  case_id?: string | null;
  fragment_id?: string | null;
  address?: string | null;
  publication_status?: Schema<"PublicationStatus"> | null;
}
export type Member = Provision & { kind: Schema<"AssertionKind"> };

/** The values of the semantic review, as domain/semantics.py declares them. */
export interface Meanings {
  assertion: Assertion;
  entity: Schema<"Entity">;
  relationship: { kind: string; position: number; source?: string | null; target: string };
  mapping: { kind: Schema<"MappingKind">; position: number; target?: Provision };
  conflict_set: { kind: Schema<"ConflictKind">; members: Member[]; prevailing?: number | null };
}
export type Meaning = {
  [Name in keyof Meanings]: { field: Name; value: Meanings[Name] };
}[keyof Meanings];

export const KINDS = {
  assertion: [
    "requirement",
    "prohibition",
    "permission",
    "recommendation",
    "definition",
    "applicability",
    "formula",
    "threshold",
    "date",
  ],
  entity: ["term", "actor", "instrument"],
  relationship: ["kind_of", "amends", "repeals", "derogates_from", "without_prejudice_to"],
  mapping: ["equivalent", "similar", "broader", "narrower"],
  conflict_set: ["polarity", "obligation", "threshold", "date", "definition"],
} as const;

export const isMeaning = (field: string): field is keyof Meanings => Object.hasOwn(KINDS, field);

export const CONFLICTS: Record<Schema<"ConflictKind">, string> = {
  polarity: "One affirms what the other denies",
  obligation: "They do not bind equally",
  threshold: "Their limits differ",
  date: "Their dates differ",
  definition: "They define a term differently",
};

export const MAPPINGS: Record<Schema<"MappingKind">, string> = {
  equivalent: "Equivalent to",
  similar: "Similar to",
  broader: "Broader than",
  narrower: "Narrower than",
};

const NEGATIVES: Partial<Record<Schema<"AssertionKind">, string>> = {
  permission: "Exemption",
  applicability: "Exclusion",
  recommendation: "Advice against",
  definition: "Negative definition",
};

export const kindName = ({ kind, polarity }: Pick<Assertion, "kind" | "polarity">): string =>
  (polarity === "negative" && NEGATIVES[kind]) || words(kind);

export function limitName({ comparator, value, unit }: Threshold): string {
  const amount = value.toLocaleString("en", {
    maximumFractionDigits: 9,
    notation: value >= 1e15 ? "scientific" : "standard",
  });
  const plural = value !== 1 && /(minute|hour|day|week|month|year)$/.test(unit) ? "s" : "";
  return `${comparator === "equal" ? "" : `${words(comparator)} `}${amount} ${unit}${plural}`;
}

export const dateName = ({ role, date }: KeyDate): string =>
  `${words(role)} ${date.length === 10 ? day(date) : date}`;

export const provisionName = ({ case_id, address, position }: Provision): string =>
  [case_id, placeName(null, address) || `passage ${position}`].filter(Boolean).join(", ");

/** A value on one line. */
export function meaningLine(one: Meaning): string {
  switch (one.field) {
    case "assertion":
      return one.value.statement;
    case "entity":
      return `${one.value.name} (${one.value.kind})`;
    case "relationship": {
      const { source, kind, target } = one.value;
      const named = /^[a-z]+_\S+$/.test(target) ? placeName(null, target) : target;
      const verb = kind === "kind_of" ? "is a kind of" : inSentence(kind);
      return `${source ?? "This provision"} ${verb.replace(/^without/, "is without")} ${named}`;
    }
    case "mapping":
      return `${MAPPINGS[one.value.kind]} ${one.value.target ? provisionName(one.value.target) : "nothing yet"}`;
    case "conflict_set":
      return CONFLICTS[one.value.kind];
  }
}

/** What a person's own proposal starts from. */
export function blankMeaning(field: keyof Meanings, quote: string, position = 0): object {
  return {
    assertion: { kind: "requirement", statement: quote, position },
    entity: { kind: "term", name: "", position },
    relationship: { kind: "derogates_from", target: "", position },
    mapping: { kind: "similar", position },
    conflict_set: { kind: "polarity", members: [{ position, kind: "requirement" }] },
  }[field];
}
