import { Field, options } from "../ui/Field";
import { Notice } from "../ui/Notice";
import { number, words } from "../ui/words";
import { ChunkText } from "./ChunkText";
import { CutPicker, evenCut } from "./CutPicker";
import styles from "./dialog.module.css";
import {
  CLASSES,
  DEEDS,
  isAt,
  purposeName,
  PURPOSES,
  startOf,
  type Action,
  type Plan,
} from "./wording";
import type { Subject, Terms } from "./writes";

export function firstTerms(action: Action, { chunk, next }: Subject, plan: Plan): Terms {
  const half = Math.min(Math.ceil(chunk.tokens * 0.6), plan.max_tokens);
  const terms: Partial<Record<Action, Partial<Terms>>> = {
    split: { cut: evenCut(chunk.lines) },
    move_boundary: { cut: next && startOf(next) },
    reclassify: { content_class: chunk.content_class },
    change_purpose: { purpose: chunk.purpose },
    reprocess: { max_tokens: chunk.tokens > plan.max_tokens ? plan.max_tokens : half },
  };
  return { rationale: "", ...terms[action] };
}

export const changesNothing = (action: Action, { chunk, next }: Subject, terms: Terms): boolean =>
  (action === "move_boundary" && next !== undefined && isAt(startOf(next), terms.cut)) ||
  (action === "reclassify" && terms.content_class === chunk.content_class) ||
  (action === "change_purpose" && terms.purpose === chunk.purpose);

/** The edit in a sentence. */
export function described(action: Action, { chunk, next }: Subject, terms: Terms): string {
  const line = [...chunk.lines, ...(next?.lines ?? [])].find((one) => isAt(one, terms.cut));
  const { verb } = DEEDS[action];
  if (line) return `${verb}: before “${[line.label, line.text.slice(0, 80)].join(" ").trim()}”`;
  if (action === "merge") return "Merge with the next chunk";
  if (action === "change_purpose") return `${verb}: ${words(terms.purpose ?? "as_the_profile")}`;
  if (terms.content_class) return `${verb}: ${words(terms.content_class)}`;
  return terms.max_tokens ? `${verb}: up to ${number(terms.max_tokens)} tokens` : verb;
}

const EFFECTS: Partial<Record<Action, string>> = {
  reject: "The plan cannot be accepted until someone changes, excludes or seals this chunk.",
  exclude: "Its text stays in the document, and no search will find it.",
  include: "Searches will find its text again.",
};

interface Props {
  plan: Plan;
  action: Action;
  subject: Subject;
  terms: Terms;
  onChange: (terms: Partial<Terms>) => void;
}

export function TermFields({ plan, action, subject: { chunk, next }, terms, onChange }: Props) {
  switch (action) {
    case "split":
    case "move_boundary": {
      const lines = [...chunk.lines, ...(next?.lines ?? [])];
      return (
        <CutPicker
          lines={lines}
          at={terms.cut}
          now={next && startOf(next)}
          onChange={(cut) => onChange({ cut })}
        />
      );
    }
    case "merge": {
      const lines = next?.lines ?? [];
      const tokens = lines.reduce((sum, line) => sum + line.tokens, chunk.tokens);
      const isOver = tokens > plan.max_tokens;
      return (
        <>
          <div className={styles.preview} tabIndex={0} role="group" aria-label="The merged chunk">
            <ChunkText chunk={{ ...chunk, lines: [...chunk.lines, ...lines] }} />
          </div>
          <Notice tone={isOver ? "amber" : "grey"}>
            Together {number(tokens)} of {number(plan.max_tokens)} tokens
            {isOver ? ": over budget, so it will need a seal of its own." : "."}
          </Notice>
        </>
      );
    }
    case "reclassify":
      return (
        <Field label="Content class" hint="A class does not establish legal force.">
          <select
            value={terms.content_class ?? ""}
            onChange={({ target }) => onChange({ content_class: CLASSES[target.selectedIndex] })}
          >
            {options(CLASSES)}
          </select>
        </Field>
      );
    case "change_purpose":
      return (
        <Field label="Purpose">
          <select
            value={terms.purpose ?? ""}
            onChange={({ target }) =>
              onChange({ purpose: PURPOSES.find((one) => one === target.value) ?? null })
            }
          >
            <option value="">{purposeName(plan.purpose)}, as the profile says</option>
            {PURPOSES.filter((one) => one !== plan.purpose || one === chunk.purpose).map((one) => (
              <option key={one} value={one}>
                {purposeName(one)}
              </option>
            ))}
          </select>
        </Field>
      );
    case "reprocess":
      return (
        <Field
          label="Tokens a chunk, at most"
          hint={`It has ${number(chunk.tokens)} now. ZARA cuts it again, and you review the pieces. To plan the whole document again, request reprocessing on the plan's proposal.`}
        >
          <input
            type="number"
            required
            min={1}
            max={plan.max_tokens}
            value={terms.max_tokens ?? ""}
            onChange={({ target }) => onChange({ max_tokens: target.valueAsNumber || undefined })}
          />
        </Field>
      );
    default:
      return <p className="muted">{EFFECTS[action]}</p>;
  }
}
