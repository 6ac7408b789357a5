import { X } from "lucide-react";
import type { Schema } from "../api/client";
import { Button } from "../ui/Button";
import { Field } from "../ui/Field";
import { words } from "../ui/words";
import { FILTERS, type Asked, type Name } from "./asked";
import styles from "./search.module.css";

const CONTENT: Schema<"ContentClass">[] = [
  "normative",
  "application_requirement",
  "definitions",
  "guidance",
  "transitional",
  "appendix",
  "informative",
  "example",
  "note",
  "table",
  "formula",
];
const MODES: Record<string, string> = { lexical: "Words only", semantic: "Meaning only" };

interface Props {
  asked: Asked;
  ask: (change: Asked) => void;
  facets?: Schema<"Facets">;
}

export const unfiltered: Asked = Object.fromEntries(FILTERS.map((name) => [name, ""]));
export const isFiltered = (asked: Asked) => FILTERS.some((name) => asked[name]);

export function Filters({ asked, ask, facets }: Props) {
  function choice(name: Name, label: string, values: string[], title = words, any = "Any") {
    const chosen = asked[name] ?? "";
    return (
      <Field label={label}>
        <select value={chosen} onChange={({ target }) => ask({ [name]: target.value })}>
          <option value="">{any}</option>
          {[...new Set([...values, chosen])].filter(Boolean).map((value) => (
            <option key={value} value={value}>
              {title(value)}
            </option>
          ))}
        </select>
      </Field>
    );
  }
  return (
    <div className={styles.filters} role="group" aria-label="Filters">
      {choice("status", "Status", ["final", "draft"])}
      {choice("publisher", "Publisher", facets?.publishers ?? [], String)}
      {choice("source_class", "Source class", facets?.source_classes ?? [])}
      {choice("content_class", "Content class", CONTENT)}
      {asked.document_id && choice("document_id", "Document", [], String)}
      <Field label="As of" hint="The versions that stood on that day.">
        <input
          type="date"
          max="9999-12-31"
          value={asked.as_of ?? ""}
          onChange={({ target }) => ask({ as_of: target.value })}
        />
      </Field>
      {choice("mode", "Match", Object.keys(MODES), (one) => MODES[one] ?? one, "Words and meaning")}
      {isFiltered(asked) && (
        <Button kind="quiet" small icon={X} onClick={() => ask(unfiltered)}>
          Clear the filters
        </Button>
      )}
    </div>
  );
}
